import { loadExamplesAction } from '@/app/actions';
import { defineWords } from '@/server/words';
import { useWords } from '../language';
import { useMay } from '../shell/providers';
import { Failure } from '../ui/failure';
import { Link } from '../ui/link';
import { Placeholder } from '../ui/notice';
import { useAction } from '../ui/use-action';

const words = defineWords({
  title: ['No cycles yet', 'Aucun cycle pour l’instant'],
  load: ['Load the examples', 'Charger les exemples'],
  loading: ['Loading the examples…', 'Chargement des exemples…'],
  choose: ['Choose your own files', 'Choisir vos propres fichiers'],
  drop: [
    'Drop an X12 850 or an EDIFACT ORDERS anywhere on this page to start one. The examples are two invented orders, one in each standard, from order to payment.',
    'Déposez un 850 X12 ou un ORDERS EDIFACT sur cette page pour en commencer un. Les exemples sont deux commandes fictives, une par norme, de la commande au paiement.',
  ],
  wait: [
    'A cycle starts when its order arrives, as an X12 850 or an EDIFACT ORDERS. An operator or an admin can send one.',
    'Un cycle commence à l’arrivée de sa commande, un 850 X12 ou un ORDERS EDIFACT. Un opérateur ou un administrateur peut en envoyer une.',
  ],
  terminal: ['From a terminal', 'Depuis un terminal'],
  program: ['From a program, with a token', 'Depuis un programme, avec un jeton'],
});

const OTHER_WAYS = [
  ['terminal', 'npx edicycle ingest FILE_OR_FOLDER'],
  ['program', 'POST /api/v1/interchanges'],
] as const;

export function FirstFile() {
  const t = useWords(words);
  const maySend = useMay('send');
  const { run, pending, failure } = useAction();
  const actions = (
    <>
      <button
        type="button"
        className="button button-primary"
        disabled={pending}
        onClick={() => run(loadExamplesAction)}
      >
        {t(pending ? 'loading' : 'load')}
      </button>
      <Link href="/upload" className="button">
        {t('choose')}
      </Link>
      <Failure message={failure} />
    </>
  );
  return (
    <div className="card">
      <Placeholder icon="upload" tone="running" title={t('title')} action={maySend && actions}>
        {t(maySend ? 'drop' : 'wait')}
      </Placeholder>
      <dl className="flex flex-wrap justify-center gap-x-16 gap-y-3 border-t px-4 py-4 text-center">
        {OTHER_WAYS.map(([way, command]) => (
          <div key={way}>
            <dt className="text-xs text-muted">{t(way)}</dt>
            <dd className="reference mt-0.5">{command}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
