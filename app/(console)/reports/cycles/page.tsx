import { redirect } from 'next/navigation';
import { z } from 'zod';
import { consolePage, PAGE_SIZE, snapshot } from '@/app/console-page';
import { stepWords } from '@/components/cycles/words';
import { formatsOf } from '@/components/format';
import { formatDuration } from '@/components/reports/duration';
import { CountedList } from '@/components/reports/lists';
import { PageHeading } from '@/components/ui/layout';
import { Link } from '@/components/ui/link';
import { href } from '@/components/url';
import { validate } from '@/server/api/validation';
import { processTitle } from '@/server/processes/vocabularies';
import { type ListFilter, listCounted, listFilter } from '@/server/reports/lists';
import type { Services } from '@/server/runtime/services';
import { defineWords, type Language } from '@/server/words';

const words = defineWords({
  day: ['{state} on {day}', '{state} le {day}'],
  stay: ['Time in {state}', 'Temps passé en {state}'],
  slow: ['{time} or more in {state}', '{time} ou plus en {state}'],
  step: [
    '{partner}: {step} {outcome, select, good {on time} bad {late} other {on time or late}}',
    '{partner} : {step} {outcome, select, good {à l’heure} bad {en retard} other {à l’heure ou en retard}}',
  ],
  rejection: [
    '{partner}: {outcome, select, good {never rejected} bad {rejected} other {rejected or not}}',
    '{partner} : {outcome, select, good {sans rejet} bad {rejets} other {avec ou sans rejet}}',
  ],
  since: ['since {day}', 'depuis le {day}'],
  asNow: ['each shown as it stands now', 'chaque cycle est montré tel qu’il est à présent'],
  back: ['Back to the figures', 'Retour aux chiffres'],
});

function titleOf({ catalogue }: Services, filter: ListFilter, partner: string, language: Language): string {
  const t = words(language);
  if (filter.of === 'day') return t('day', { state: filter.state, day: formatsOf(language).day(filter.day) });
  if (filter.of === 'stay') {
    return filter.atLeast
      ? t('slow', { state: filter.state, time: formatDuration(filter.atLeast, language) })
      : t('stay', { state: filter.state });
  }
  const outcome = filter.outcome ?? 'any';
  if (filter.of === 'rejection') return t('rejection', { partner, outcome });
  const awaited = catalogue.current(filter.process)?.definition.states.get(filter.state)?.awaits;
  return t('step', { partner, outcome, step: awaited ? stepWords(filter.process, awaited, language) : filter.state });
}

// Without its filter the address means nothing, so starting afresh is from the reports.
export default consolePage(
  { path: '/reports/cycles', filters: z.record(z.string(), z.string()) },
  async ({ services, language, filters }) => {
    const t = words(language);
    const { after, ...asked } = filters;
    if (!asked.of) redirect('/reports');
    const filter = validate(listFilter, asked);
    const page = await listCounted(services, filter, { after, limit: PAGE_SIZE });
    const party =
      'partner' in filter ? await services.prisma.party.findUnique({ where: { identifier: filter.partner } }) : null;
    const scope =
      filter.of === 'day' ? filter.currency : t('since', { day: formatsOf(language).day(`${filter.from}-01`) });
    return (
      <>
        <PageHeading
          title={titleOf(services, filter, party?.name ?? asked.partner ?? '', language)}
          subtitle={[processTitle(filter.process, language), scope, t('asNow')].filter(Boolean).join(' · ')}
        >
          <Link
            href={'partner' in filter ? '/scorecards' : href('/reports', { process: filter.process, day: asked.day })}
            className="button"
          >
            {t('back')}
          </Link>
        </PageHeading>
        <CountedList
          snapshot={snapshot(href('/reports/cycles', { ...filters, limit: PAGE_SIZE }), page)}
          filters={filters}
        />
      </>
    );
  },
);
