import { clockOf, type Direction, digitsOf, routeOf, todayOf } from '../route';
import { render, type Segment, valuesOf } from '../segments';
import type { Precedent, Stamp, Written } from '../types';
import { delimitersFor, syntaxFor } from './syntax';

const CONTRL_VERSIONS: Partial<Record<string, string[]>> = { 3: ['D', '3'], 4: ['4', '1'] };

/** The partner's directory, or D.96A where that is older and lacks some of our messages. */
export function directoryOf({ version }: Precedent): string[] {
  return ['D', /^D:((?:9[6-9]|[0-4]\d)[A-C])/.exec(version ?? '')?.[1] ?? '96A'];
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
  const directory = type === 'CONTRL' ? (CONTRL_VERSIONS[syntax.version] ?? ['2', '2']) : directoryOf(precedent);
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
