import { resolveInvoiceAction } from '@/app/actions';
import { defineWords, type Phrase } from '@/server/words';
import { useLanguage, useWords } from '../../language';
import { useMay } from '../../shell/providers';
import { ActionDialog } from '../../ui/action-dialog';
import { TONES } from '../../ui/badge';
import { Link } from '../../ui/link';
import { href } from '../../url';
import { commonWords, lookUp } from '../common-words';
import type { PanelProps } from '../panels';
import { cycleName } from '../words';

const HINDRANCES: Record<string, Phrase> = {
  SemanticallyValid: ['It waits to be matched', 'Elle attend son rapprochement'],
  SyntacticallyInvalid: ['Its syntax is invalid', 'Sa syntaxe est invalide'],
  SemanticallyInvalid: ['Its content breaks the invoice rules', 'Son contenu enfreint les règles de facturation'],
  BusinessRejected: ['It failed the business checks', 'Elle a échoué aux contrôles métier'],
  EnrichmentFailed: ['Its codes could not be looked up', 'Ses codes sont introuvables'],
  RoutingFailed: ['It could not be routed to the ERP', 'Elle n’a pas pu être transmise à l’ERP'],
  ErpRejected: ['The ERP rejected it', 'L’ERP l’a rejetée'],
};

const words = defineWords({
  findings: ['Findings', 'Constats'],
  fix: ['Fix the reference data', 'Corriger le référentiel'],
  corrected: [
    'A corrected invoice from the supplier replaces this one, and starts the checks again.',
    'Une facture corrigée du fournisseur remplacera celle-ci et relancera les contrôles.',
  ],
  byItself: ['It goes on by itself once that has arrived.', 'Elle repartira d’elle-même dès réception.'],
  retry: ['Retry', 'Réessayer'],
  retryDoes: [
    'The step that failed is taken again. If its cause is still there, it fails again.',
    'L’étape en échec est rejouée. Si sa cause demeure, elle échouera de nouveau.',
  ],
  degrade: ['Go on degraded', 'Poursuivre en mode dégradé'],
  degradeDoes: [
    'It goes on to the ERP without the codes that could not be found, and is marked so.',
    'Elle part vers l’ERP sans les codes introuvables, et en porte la mention.',
  ],
  accept: ['Accept', 'Accepter'],
  acceptDoes: [
    'It passes this check as it is, counts in its order, and goes on towards payment. A rejection that was already delivered is not taken back.',
    'Elle passe ce contrôle en l’état, compte dans sa commande et poursuit vers le paiement. Un rejet déjà envoyé n’est pas retiré.',
  ],
  reject: ['Reject for good', 'Rejeter définitivement'],
  rejectDoes: [
    'It is abandoned, counts in no order, and is archived with its history. This cannot be undone. An ERP that already has it is not told, nor is the supplier, unless it is owed a French or Peppol status: that refusal gives the findings, or else your reason.',
    'Elle est abandonnée, ne compte dans aucune commande et est archivée avec son historique. C’est irréversible. Un ERP qui l’aurait déjà n’est pas prévenu, ni le fournisseur, sauf si un statut français ou Peppol lui est dû : ce refus reprend les constats ou, à défaut, votre motif.',
  ],
});

const WAYS = ['retry', 'degrade', 'accept', 'reject'] as const;

const isHindered = ({ phase, state, findings }: PanelProps['cycle']): boolean =>
  phase === 'error' || (state === 'SemanticallyValid' && !!findings?.length);

function WaysOut({ cycle }: PanelProps) {
  const [t, common] = [useWords(words), useWords(commonWords)];
  return (
    useMay('resolve') &&
    WAYS.filter((way) => cycle.actions[way]).map((way) => (
      <ActionDialog
        key={way}
        label={t(way)}
        title={common('about', { action: t(way), name: cycleName(cycle) })}
        asks={common('reason')}
        seen={cycle.version}
        action={(reason, _, seen) => resolveInvoiceAction({ cycle: cycle.id, way, reason, seen })}
      >
        {t(`${way}Does`)}
      </ActionDialog>
    ))
  );
}

export const WaysOutAtRest = ({ cycle }: PanelProps) => !isHindered(cycle) && <WaysOut cycle={cycle} />;

/** What stands in an invoice's way, and the ways out. */
export function Hindrance({ cycle }: PanelProps) {
  const [t, language] = [useWords(words), useLanguage()];
  const { state, phase, supplier, findings = [] } = cycle;
  const failed = phase === 'error';
  if (!isHindered(cycle)) return null;
  return (
    <section aria-label={t('findings')} className="card overflow-hidden">
      <h2 className={`px-4 py-2.5 font-semibold ${TONES[failed ? 'error' : 'late']}`}>
        {lookUp(HINDRANCES, state, language) ?? state}
      </h2>
      <ul className="grid gap-1.5 px-4 py-3 wrap-anywhere">
        {findings.map(({ code, message }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: findings have no id, and never change order
          <li key={index}>
            {message} <span className="reference whitespace-nowrap text-muted">· {code}</span>{' '}
            {state === 'EnrichmentFailed' && (
              <Link
                href={href('/reference', {
                  item: /^Item (.+), on line /.exec(message)?.[1],
                  supplier: supplier ?? undefined,
                })}
                className="link whitespace-nowrap underline"
              >
                {t('fix')}
              </Link>
            )}
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-t px-4 py-3">
        <p className="min-w-0 flex-1 basis-64 text-muted">{t(failed ? 'corrected' : 'byItself')}</p>
        <div className="flex flex-wrap gap-2">
          <WaysOut cycle={cycle} />
        </div>
      </div>
    </section>
  );
}
