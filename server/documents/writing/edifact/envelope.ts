import { clockOf, type Direction, digitsOf, routeOf, todayOf } from '../route';
import { render, type Segment, valuesOf } from '../segments';
import type { Precedent, Stamp, Written } from '../types';
import { delimitersFor, syntaxFor } from './syntax';

const CONTRL_VERSIONS: Partial<Record<string, string[]>> = { 3: ['D', '3'], 4: ['4', '1'] };

const releaseOf = ({ version }: Precedent): string => /^D:(\d\d[A-C])\b/.exec(version ?? '')?.[1] ?? '96A';

/** Whether the partner's directory is older than a release of the 1990s. */
export const predates = (precedent: Precedent, release: string): boolean =>
  releaseOf(precedent) >= '88' && releaseOf(precedent) < release;

/** The partner's directory or, where that lacks the message or its layout, the usual one that has it. */
function directoryOf(precedent: Precedent, type: string): string[] {
  const [earliest, usual] = type.startsWith('RET') ? ['97B', '01B'] : ['96A', '96A'];
  return ['D', predates(precedent, earliest) ? usual : releaseOf(precedent)];
}

export function writeInterchange(
  precedent: Precedent,
  direction: Direction,
  stamp: Stamp,
  type: string,
  body: Segment[],
): Written {
  const { sender, receiver, groupSender, groupReceiver } = routeOf(precedent, direction);
  const parties = [sender, receiver].map(({ id, qualifier }) => [id, qualifier]);
  const grouped = precedent.group !== undefined && type !== 'CONTRL';
  const { all } = valuesOf([['UNB', ...parties, ...(grouped ? [groupSender, groupReceiver] : [])], ...body]);
  const syntax = syntaxFor(precedent, all);
  const delimiters = delimitersFor(precedent, syntax, all);

  const control = String(stamp.control);
  const moment = [digitsOf(todayOf(stamp)).slice(syntax.version === '4' ? 0 : 2), clockOf(stamp)];
  const directory = type === 'CONTRL' ? (CONTRL_VERSIONS[syntax.version] ?? ['2', '2']) : directoryOf(precedent, type);
  const message: Segment[] = [['UNH', '1', [type, ...directory, 'UN']], ...body, ['UNT', String(body.length + 2), '1']];
  const group: Segment[] = [
    ['UNG', type, groupSender, groupReceiver, moment, control, 'UN', directory],
    ...message,
    ['UNE', '1', control],
  ];
  const testFlag = precedent.test ? ['', '', '', '', '', '1'] : [];
  const segments: Segment[] = [
    ['UNB', [syntax.identifier, syntax.version], ...parties, moment, control, ...testFlag],
    ...(grouped ? group : message),
    ['UNZ', '1', control],
  ];
  const { component, element, decimal, release = ' ', repetition = ' ', segment } = delimiters;
  const advice = ['UNA', component, element, decimal, release, repetition, segment].join('');
  return { type, content: advice + render(segments, delimiters), charset: syntax.charset };
}
