import { processTitle } from '@/server/processes/vocabularies';
import { byActivity } from '@/server/reports/activity';
import type { StateFigure } from '@/server/reports/views';
import { defineWords } from '@/server/words';
import { useLanguage, useWords } from '../language';
import { Panel } from '../reports/parts';
import { StateChart } from '../reports/state-chart';
import { Link } from '../ui/link';
import { href } from '../url';

const words = defineWords({
  onlyTests: [
    'There are only test cycles, which charts leave out.',
    'Il n’y a que des cycles de test, que les graphiques ignorent.',
  ],
  report: ['Report', 'Rapport'],
  reportOn: ['Report on {process}', 'Rapport : {process}'],
});

export function Distributions({ figures }: { figures: StateFigure[] }) {
  const [t, language] = [useWords(words), useLanguage()];
  const processes = byActivity(figures);
  if (processes.length === 0) return <p className="text-muted">{t('onlyTests')}</p>;
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(21rem,100%),1fr))] gap-5">
      {processes.map(({ process, states }) => {
        const title = processTitle(process, language);
        const report = (
          <Link
            href={href('/reports', { process })}
            aria-label={t('reportOn', { process: title })}
            className="link py-1 text-xs"
          >
            {t('report')}
          </Link>
        );
        return (
          <Panel key={process} title={title} tools={report}>
            <StateChart states={states.filter(({ count }) => count > 0)} />
          </Panel>
        );
      })}
    </div>
  );
}
