'use client';

import { useEffect, useRef } from 'react';
import type { Diagram, DiagramEdge, Move } from '@/server/diagram';
import { arrowAlong, frameOf, upright } from './geometry';
import { type CurrentTone, type Standing, StateBox, type StateMark } from './state-box';

export type { StateMark };

interface StateDiagramProps {
  diagram: Diagram;
  /** What it shows, for screen readers. */
  label: string;
  /** One cycle's position, and the moves that led there. */
  current?: string;
  tone?: CurrentTone;
  taken?: Move[];
  marks?: Record<string, StateMark>;
  selected?: string;
  /** Also draws every way back onto the main line. Otherwise only those taken, or open to a cycle that is off it. */
  everyTransition?: boolean;
}

/** Below this share of its size the names are too small to read, so it scrolls. */
const LEAST_SCALE = 0.8;
/** A phone is held closer. */
const LEAST_UPRIGHT_SCALE = 0.65;
const MARGIN = 16;

function Arrow({ edge, taken, toError }: { edge: DiagramEdge; taken: boolean; toError: boolean }) {
  const { line, head } = arrowAlong(edge.points);
  const colour = taken ? (toError ? 'text-error' : 'text-done') : edge.kind === 'main' ? 'text-muted' : 'text-edge';
  return (
    <g className={colour} data-taken={taken || undefined}>
      <title>{[`${edge.from} → ${edge.to}`, ...edge.causes].join('\n')}</title>
      <path d={line} strokeWidth={taken ? 2 : 1.25} className="fill-none stroke-current" />
      <path d={head} className="fill-current" />
    </g>
  );
}

export function StateDiagram(props: StateDiagramProps) {
  const { diagram, label, current, tone = 'running', taken = [], marks = {}, selected, everyTransition } = props;
  const isTaken = (edge: Move) => taken.some(({ from, to }) => from === edge.from && to === edge.to);
  const stateOf = (name?: string) => diagram.states.find((state) => state.name === name);
  const offTheLine = stateOf(current)?.main === false;
  const edges = diagram.edges
    .filter(
      (edge) => everyTransition || edge.kind !== 'return' || isTaken(edge) || (offTheLine && edge.from === current),
    )
    .sort((a, b) => Number(isTaken(a)) - Number(isTaken(b)));

  const figure = useRef<HTMLElement>(null);
  // A drawing that is wider than the screen opens on the current state. The hidden drawing's box is all zeros.
  useEffect(() => {
    const frame = figure.current;
    if (!frame || !current) return;
    const rights = [...frame.querySelectorAll('[data-current]')].map((box) => box.getBoundingClientRect().right);
    frame.scrollLeft += Math.max(0, Math.max(...rights) + MARGIN - frame.getBoundingClientRect().right);
  }, [current]);

  function standingOf(name: string): Standing | undefined {
    if (current === undefined) return undefined;
    if (name === current) return 'current';
    return taken.some(({ from }) => from === name) ? 'passed' : 'ahead';
  }

  function draw(drawn: Diagram, narrow: boolean) {
    const { x, y, width, height } = frameOf(drawn);
    return (
      <svg
        viewBox={`${x} ${y} ${width} ${height}`}
        role="presentation"
        style={{ maxWidth: width, minWidth: width * (narrow ? LEAST_UPRIGHT_SCALE : LEAST_SCALE) }}
        className={`mx-auto w-full ${narrow ? 'sm:hidden' : 'max-sm:hidden'}`}
      >
        {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a group of paths takes no focus */}
        <g aria-hidden="true">
          {drawn.edges.map((edge) => (
            <Arrow
              key={`${edge.from} → ${edge.to}`}
              edge={edge}
              taken={isTaken(edge)}
              toError={stateOf(edge.to)?.error === true}
            />
          ))}
        </g>
        {drawn.states.map((state) => (
          <StateBox
            key={state.name}
            state={state}
            standing={standingOf(state.name)}
            tone={tone}
            mark={Object.hasOwn(marks, state.name) ? marks[state.name] : undefined}
            selected={state.name === selected}
            copy={narrow}
          />
        ))}
      </svg>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach
    <figure ref={figure} aria-label={label} tabIndex={0} className="overflow-x-auto px-2 py-3 contain-inline-size">
      {draw({ ...diagram, edges }, false)}
      {draw(upright({ ...diagram, edges }), true)}
    </figure>
  );
}
