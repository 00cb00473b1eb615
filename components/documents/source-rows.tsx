'use client';

import { type ReactNode, useEffect, useRef } from 'react';
import type { Fault, Source } from '@/server/source/types';
import { Icon } from '../ui/icon';

const DEEPEST = 12;

/** Tags and delimiters step back, so that the values stand out. */
function paint(text: string, { syntax, delimiters }: Source, opensRow: boolean): ReactNode {
  if (syntax === 'text') return text;
  const marks = [...delimiters].map((mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`).join('');
  const pattern = syntax === 'xml' ? /(<[^>]*>?)/ : new RegExp(`([${marks}]+)`, 'u');
  return text.split(pattern).map((part, index) => {
    const tag = syntax === 'edi' && opensRow && index === 0;
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: the parts of a row never change order
      <span key={index} className={tag ? 'font-semibold text-accent' : index % 2 ? 'text-muted' : undefined}>
        {part}
      </span>
    );
  });
}

const LOOKS = {
  error: { row: 'bg-error-soft', mark: 'bg-error', note: 'text-error' },
  warning: { row: 'bg-late-soft', mark: 'bg-late', note: 'text-late' },
};

function Marked({ text, source, fault: { from, to, severity } }: { text: string; source: Source; fault: Fault }) {
  return (
    <>
      {paint(text.slice(0, from), source, true)}
      {/* A missing value is marked where it should stand. */}
      <mark className={`rounded-xs px-0.5 font-semibold text-surface empty:px-1 ${LOOKS[severity].mark}`}>
        {text.slice(from, to) || null}
      </mark>
      {paint(text.slice(to), source, false)}
    </>
  );
}

interface SourceRowsProps {
  source: Source;
  label: string;
  /** The problem that the reader asked to see. */
  problem?: number;
}

/** A segment or an element to a row, with each fault marked and explained at its place. */
export function SourceRows({ source, label, problem }: SourceRowsProps) {
  const { rows, first, faults } = source;
  const frame = useRef<HTMLElement>(null);
  const asked = faults.find((fault) => fault.problem === problem);
  const shown = asked ?? faults.find(({ row }) => row >= first && row < first + rows.length);

  // biome-ignore lint/correctness/useExhaustiveDependencies: it follows the page and the problem, and not each refresh
  useEffect(() => {
    const row = frame.current?.querySelector<HTMLElement>('[data-shown]');
    frame.current?.scrollTo({ top: row ? row.offsetTop - frame.current.clientHeight / 3 : 0 });
    if (asked) row?.focus();
  }, [first, problem]);

  return (
    <figure
      ref={frame}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach
      tabIndex={0}
      className="relative max-h-[70vh] overflow-y-auto rounded-lg py-2 font-mono text-xs leading-5"
    >
      {rows.map(({ text, label: number, depth = 0 }, index) => {
        const its = faults.filter(({ row }) => row === first + index);
        const fault = its.find((each) => each === asked) ?? its[0];
        const isShown = shown !== undefined && its.includes(shown);
        return (
          <div
            // biome-ignore lint/suspicious/noArrayIndexKey: a row is known by its place
            key={first + index}
            data-shown={isShown || undefined}
            tabIndex={isShown ? -1 : undefined}
            className={`flex scroll-my-24 pr-3 -outline-offset-2 ${fault ? LOOKS[fault.severity].row : ''}`}
          >
            <span className="w-12 shrink-0 pr-3 text-right text-muted select-none">
              {number !== rows[index - 1]?.label && number}
            </span>
            <div className="min-w-0" style={depth ? { paddingLeft: `${Math.min(depth, DEEPEST) * 1.5}ch` } : undefined}>
              <div className="whitespace-pre-wrap wrap-anywhere">
                {fault ? <Marked text={text} source={source} fault={fault} /> : paint(text, source, true)}
              </div>
              {its.map(({ problem: key, severity, message }) => (
                <p
                  key={key}
                  className={`flex gap-1.5 pb-1 font-sans select-none wrap-anywhere ${LOOKS[severity].note}`}
                >
                  <Icon name="alert" className="mt-0.75 size-3.5" />
                  {message}
                </p>
              ))}
            </div>
          </div>
        );
      })}
    </figure>
  );
}
