'use client';

import { type SubmitEvent, useEffect, useRef, useState } from 'react';
import { NOTHING_YET, withPart } from '@/server/definitions/totals';
import type { ProcessDetail, VersionDetail, WhatIfReport } from '@/server/definitions/views';
import { useWords } from '../language';
import { post } from '../reference/post';
import { Failure } from '../ui/failure';
import { Section } from '../ui/layout';
import { processPath } from './paths';
import { VersionSelect } from './version-select';
import { WhatIfResult } from './what-if-result';
import { whatIfWords } from './words';

const MOST_LISTED = 500;
const KINDS = ['deadlines', 'definition'] as const;

/** Asks for one part after another, and shows the totals as they grow. */
function useReplay(process: string) {
  const [progress, setProgress] = useState<{ report?: WhatIfReport; refusal?: string; running?: boolean }>({});
  const wanted = useRef<object>(undefined);
  useEffect(
    () => () => {
      wanted.current = undefined;
    },
    [],
  );

  async function start(change: object) {
    wanted.current = change;
    setProgress({ running: true });
    for (let report = NOTHING_YET; ; ) {
      const body = { ...change, after: report.next ?? undefined };
      const { answer, refusal } = await post<WhatIfReport>(`${processPath(process)}/what-if`, body);
      if (wanted.current !== change) return;
      if (!answer) return setProgress((before) => ({ report: before.report, refusal }));
      report = withPart(report, answer, MOST_LISTED);
      setProgress({ report, running: report.next !== null });
      if (report.next === null) return;
    }
  }

  function stop() {
    wanted.current = undefined;
    setProgress(({ report }) => ({ report }));
  }

  return { ...progress, start, stop };
}

export function WhatIf({ process, shown }: { process: ProcessDetail; shown: VersionDetail }) {
  const t = useWords(whatIfWords);
  const kinds = KINDS.filter((each) => each !== 'deadlines' || shown.deadlines.length > 0);
  const [kind, setKind] = useState(kinds[0]);
  const [onVersion, setOnVersion] = useState<number>();
  const [source, setSource] = useState(shown.source);
  const { report, refusal, running, start, stop } = useReplay(process.name);

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const given = shown.deadlines.map(({ state }) => [state, String(form.get(`deadline ${state}`) ?? '').trim()]);
    const deadlines = Object.fromEntries(given.filter(([, duration]) => duration));
    void start(kind === 'deadlines' ? { deadlines, onVersion } : { source, onVersion });
  }

  return (
    <>
      <Section title={t('change')} aside={t('hint')}>
        <form onSubmit={submit} className="grid gap-4 p-4">
          <div role="radiogroup" aria-label={t('change')} className="flex flex-wrap gap-x-6 gap-y-2">
            {kinds.map((each) => (
              <label key={each} className="flex items-center gap-2 font-medium">
                <input type="radio" name="kind" checked={each === kind} onChange={() => setKind(each)} />
                {t(each)}
              </label>
            ))}
          </div>
          <div hidden={kind !== 'deadlines'}>
            <div className="grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-3">
              {shown.deadlines.map(({ state, after }) => (
                <label key={state} className="grid min-w-0 gap-1">
                  <span className="truncate text-xs font-medium">{state}</span>
                  <input
                    name={`deadline ${state}`}
                    placeholder={after}
                    autoComplete="off"
                    className="field reference w-full"
                  />
                </label>
              ))}
            </div>
            <p className="mt-2 text-xs text-muted">{t('deadlinesHint')}</p>
          </div>
          <textarea
            hidden={kind !== 'definition'}
            aria-label={t('definition')}
            value={source}
            onChange={({ target }) => setSource(target.value)}
            rows={18}
            wrap="off"
            spellCheck={false}
            className="field w-full font-mono text-xs/5"
          />
          <div className="whitespace-pre-line empty:hidden">
            <Failure message={refusal} />
          </div>
          <div className="flex flex-wrap items-center gap-3">
            <button type="submit" className="button button-primary" disabled={running}>
              {t(running ? 'running' : 'run')}
            </button>
            {running && (
              <button type="button" className="button" onClick={stop}>
                {t('stop')}
              </button>
            )}
            {process.versions.length > 1 && (
              <VersionSelect
                label={t('scope')}
                any={t('anyVersion')}
                versions={process.versions}
                value={onVersion}
                onChange={setOnVersion}
              />
            )}
          </div>
        </form>
      </Section>
      {report && <WhatIfResult process={process.name} report={report} running={running === true} />}
    </>
  );
}
