import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Snapshot } from '@/components/live/api';
import { Link } from '@/components/ui/link';
import { Placeholder } from '@/components/ui/notice';
import { uiWords } from '@/components/ui/words';
import { href, readFilters, type SearchParams } from '@/components/url';
import { paging } from '@/server/api/reads';
import { validate } from '@/server/api/validation';
import { isRefusal, type Refusal } from '@/server/auth/refusal';
import { demand, type Permission, type Principal } from '@/server/auth/roles';
import { withTimeLimit } from '@/server/queries/select';
import { currentServices } from '@/server/runtime/current';
import type { Services } from '@/server/runtime/services';
import type { Language } from '@/server/words';
import { currentPreferences } from './preferences';
import { currentPrincipal } from './session';

export const PAGE_SIZE = 50;

/** A list's address has the API's filters and its cursor. */
export const listFilters = <Shape extends z.ZodRawShape>(shape: Shape) => z.object({ ...shape, after: paging.after });

interface Visit<Filters> {
  services: Services;
  principal: Principal;
  language: Language;
  /** What stands for `{id}` in the path. */
  id: string;
  filters: Filters;
}

interface PageProps {
  params: Promise<{ id?: string }>;
  searchParams: Promise<SearchParams>;
}

/** Every page is made with this. A layout is not rendered again on navigation, so it can guard nothing. */
export function consolePage<Filters>(
  page: { path: string; permission?: Permission; filters?: z.ZodType<Filters> },
  render: (visit: Visit<Filters>) => ReactNode | Promise<ReactNode>,
) {
  return async ({ params, searchParams }: PageProps) => {
    const { id = '' } = await params;
    const path = page.path.replace('{id}', encodeURIComponent(id));
    const asked = readFilters(await searchParams);
    const principal = await currentPrincipal();
    if (!principal) redirect(href('/sign-in', { returnTo: path === '/' ? undefined : href(path, asked) }));
    const { language } = await currentPreferences();
    try {
      demand(principal, page.permission ?? 'read');
      const filters = page.filters ? validate(page.filters, asked) : ({} as Filters);
      return await render({ services: withTimeLimit(currentServices()), principal, language, id, filters });
    } catch (error) {
      if (isRefusal(error)) return <Refused refusal={error} path={path} language={language} />;
      throw error;
    }
  };
}

function Refused({
  refusal: { status, message },
  path,
  language,
}: {
  refusal: Refusal;
  path: string;
  language: Language;
}) {
  const t = uiWords(language);
  const forbidden = status === 403;
  return (
    <Placeholder
      page
      icon={forbidden ? 'cross' : 'alert'}
      tone="late"
      title={t(forbidden ? 'forbidden' : status === 503 ? 'failed' : 'badAddress')}
      action={
        <Link href={forbidden ? '/' : path} className="button">
          {t(forbidden ? 'toOverview' : 'startAfresh')}
        </Link>
      }
    >
      {message}
    </Placeholder>
  );
}

/** `path` is the API call that gives the same as the query that gave `data`. */
export function snapshot<Data>(path: string, data: Data): Snapshot<Data> {
  return { path, data, takenAt: Date.now() };
}

export function statesByProcess({ catalogue }: Services): Record<string, string[]> {
  return Object.fromEntries(catalogue.all().map(({ definition }) => [definition.name, [...definition.states.keys()]]));
}
