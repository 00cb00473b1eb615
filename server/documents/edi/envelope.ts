import type { Group } from '../model';
import type { Dialect, Level, Opening } from './dialect';
import { readSegment } from './header';
import { MAX_FILE_MESSAGES, MAX_INTERCHANGE_GROUPS, MAX_SEGMENT_BYTES } from './limits';
import { findOpening } from './openings';
import { Problems } from './problems';
import { numberOfCode } from './short-codes';
import { INTERCHANGE_HEADERS, Skipper } from './skipping';
import { tagNumberAt } from './tokenizer';
import { checkTrailer, reportMissingTrailer } from './trailer';

/** The messages of one group, or a run of messages in none. */
export interface Batch {
  group?: Group;
  problems: Problems;
  /** Where each message starts and ends in the file, in pairs: all that is kept of it until it is asked for. */
  bounds: number[];
}

export interface Envelope {
  batches: Batch[];
  end: number;
}

type Role = 'new-interchange' | 'interchange-end' | 'group' | 'group-end' | 'message' | 'message-end' | 'lone';

/** By the number of the tag. */
type Roles = Map<number, Role>;

const rolesByDialect = new Map<Dialect, Roles>();

function rolesOf(dialect: Dialect): Roles {
  let roles = rolesByDialect.get(dialect);
  if (!roles) {
    roles = new Map();
    for (const tag of INTERCHANGE_HEADERS) roles.set(numberOfCode(tag), 'new-interchange');
    roles.set(numberOfCode(dialect.interchange.trailer), 'interchange-end');
    roles.set(numberOfCode(dialect.group.header), 'group');
    roles.set(numberOfCode(dialect.group.trailer), 'group-end');
    roles.set(numberOfCode(dialect.message.header), 'message');
    roles.set(numberOfCode(dialect.message.trailer), 'message-end');
    if (dialect.loneSegment) roles.set(numberOfCode(dialect.loneSegment), 'lone');
    rolesByDialect.set(dialect, roles);
  }
  return roles;
}

/** Finds an interchange's messages and the faults of its envelope, without reading any message. */
export function scanEnvelope(opening: Opening, dialects: readonly Dialect[]): Envelope {
  const scan = new Scan(opening, dialects);
  const end = scan.run();
  return { batches: scan.batches, end };
}

class Scan {
  readonly batches: Batch[] = [];
  private openGroup?: Batch;
  private messageStart = -1;
  private messagesInGroup = 0;
  private messages = 0;
  private groups = 0;
  private documents = 0;
  private straying = false;

  constructor(
    private readonly opening: Opening,
    private readonly dialects: readonly Dialect[],
  ) {}

  /** Returns the position at which the interchange ends. */
  run(): number {
    const { tokenizer, dialect, enveloped, next } = this.opening;
    const { length } = tokenizer.bytes;
    const roles = rolesOf(dialect);
    const skipper = new Skipper(this.opening);
    let previous = next;
    let end = next;
    for (let start = tokenizer.segmentStart(next); start < length; start = tokenizer.segmentStart(end)) {
      if (this.messageStart >= 0) start = skipper.pastBody(start);
      if (start === length) break;
      const role = roles.get(tagNumberAt(tokenizer, start));
      if (role === 'new-interchange') return this.cutOff(start);
      const inMessage = this.messageStart >= 0;
      if (!enveloped && !inMessage && !this.openGroup && start > next && !this.continuesBare(role)) return start;
      end = tokenizer.segmentEnd(start);
      const overlong = end - start >= MAX_SEGMENT_BYTES;
      // A transfer that broke off in mid-segment leaves the next interchange's header inside that segment.
      const interrupted = inMessage && role !== undefined && role !== 'message-end' && role !== 'lone';
      if (overlong || interrupted || (end === length && role !== 'interchange-end')) {
        const hidden = this.interchangeWithin(interrupted ? this.lastStartBefore(start, previous) : start, end);
        if (hidden !== undefined) return this.cutOff(hidden);
      }
      if (overlong) return this.refuse(`A segment is longer than ${MAX_SEGMENT_BYTES} bytes`, start, end);
      previous = start;
      if (inMessage && !interrupted && role !== 'message-end') continue;
      if (role === 'interchange-end') return this.closeInterchange(start, end);
      this.take(role, start, end);
      if (this.documents > MAX_FILE_MESSAGES || this.groups > MAX_INTERCHANGE_GROUPS) {
        const limits = `${MAX_FILE_MESSAGES} documents or ${MAX_INTERCHANGE_GROUPS} groups`;
        return this.refuse(
          `The interchange holds more than ${limits}`,
          start,
          this.interchangeWithin(end, length) ?? length,
        );
      }
    }
    return this.cutOff(length);
  }

  /** The start of the segment before the one at `start`, found from that of any earlier one. */
  private lastStartBefore(start: number, earlier: number): number {
    const { tokenizer } = this.opening;
    let last = earlier;
    for (let at = earlier; at < start; at = tokenizer.segmentStart(tokenizer.segmentEnd(at))) last = at;
    return last;
  }

  /** Messages without an envelope each declare their own delimiters; only a trailer can still belong to the last. */
  private continuesBare(role: Role | undefined): boolean {
    return (
      role === 'group-end' ||
      role === 'interchange-end' ||
      (role === 'message' && this.opening.dialect.standard === 'edifact')
    );
  }

  private take(role: Role | undefined, start: number, end: number): void {
    const { dialect, problems } = this.opening;
    const complete = role === 'message-end' && this.messageStart >= 0;
    this.closeMessage(complete ? this.opening.tokenizer.segmentStart(end) : start);
    if (role === 'message') {
      this.messageStart = start;
      this.messages++;
      this.messagesInGroup++;
      if (this.messages === 1 && !this.openGroup && dialect.groupsRequired && this.opening.enveloped) {
        const { header } = dialect.group;
        problems.report('no-group', `The interchange has no ${header} segment.`, { segment: header });
      }
    } else if (role === 'lone') {
      this.addDocument(start, end);
    } else if (role === 'group') {
      this.startGroup(start, end);
    } else if (role === 'group-end') {
      this.closeGroup(start, end);
    } else if (!complete && !this.straying) {
      const message = `Data lies outside any ${dialect.message.name}: its ${dialect.message.header} segment may be lost.`;
      (this.openGroup?.problems ?? problems).report('stray-segment', message, `byte ${start + 1}`);
    }
    this.straying = role === undefined || (role === 'message-end' && !complete);
  }

  private addDocument(start: number, end: number): void {
    let batch = this.openGroup ?? this.batches.at(-1);
    if (!batch || (batch.group && !this.openGroup)) {
      batch = { problems: new Problems(), bounds: [] };
      this.batches.push(batch);
    }
    batch.bounds.push(start, end);
    this.documents++;
  }

  private closeMessage(end: number): void {
    if (this.messageStart >= 0) this.addDocument(this.messageStart, end);
    this.messageStart = -1;
  }

  private startGroup(start: number, end: number): void {
    const { tokenizer, dialect, charset } = this.opening;
    this.abandonGroup();
    const problems = new Problems();
    const group = dialect.readGroup(readSegment(tokenizer, start, end, charset), problems);
    problems.within = `group ${group.control ?? this.groups + 1}`;
    this.openGroup = { group, problems, bounds: [] };
    this.batches.push(this.openGroup);
    this.groups++;
    this.messagesInGroup = 0;
  }

  private closeGroup(start: number, end: number): void {
    const level = this.opening.dialect.group;
    if (!this.openGroup) {
      this.reportMissingHeader(level);
      return;
    }
    const { problems, group } = this.openGroup;
    const trailer = readSegment(this.opening.tokenizer, start, end, this.opening.charset);
    const expected = { control: group?.control, count: this.messagesInGroup, code: 'message-count' } as const;
    checkTrailer(this.opening, level, trailer, end, expected, problems);
    this.openGroup = undefined;
  }

  private abandonGroup(): void {
    if (this.openGroup) reportMissingTrailer(this.opening.dialect.group, this.openGroup.problems);
    this.openGroup = undefined;
  }

  private closeInterchange(start: number, segmentEnd: number): number {
    const { dialect, interchange, problems, enveloped, tokenizer, charset } = this.opening;
    this.closeMessage(start);
    this.abandonGroup();
    // Joined files can lack the terminator between them.
    const end = this.interchangeWithin(start, segmentEnd) ?? segmentEnd;
    if (enveloped) {
      const trailer = readSegment(tokenizer, start, end, charset);
      const code = this.groups > 0 ? 'group-count' : 'message-count';
      // An interchange of TA1 segments alone has no group, yet some translators count one.
      const stated = Number(trailer.at(1));
      const ungrouped = this.messages || (this.documents > 0 && stated === 1 ? 1 : 0);
      // IEA01 counts groups, so 0 is right where there is none; UNZ then counts messages.
      const count = this.groups || (dialect.groupsRequired && stated === 0 ? 0 : ungrouped);
      checkTrailer(
        this.opening,
        dialect.interchange,
        trailer,
        end,
        { control: interchange.control, count, code },
        problems,
      );
    } else {
      this.reportMissingHeader(dialect.interchange);
    }
    return end < segmentEnd ? end : tokenizer.segmentStart(end);
  }

  private reportMissingHeader({ header, trailer, name }: Level): void {
    const message = `${trailer} closes a ${name} whose ${header} segment is missing or unreadable.`;
    this.opening.problems.report('missing-header', message, { segment: trailer });
  }

  private interchangeWithin(start: number, end: number): number | undefined {
    return findOpening(this.dialects, this.opening.tokenizer.bytes, start + 1, end, true)?.at;
  }

  private refuse(cause: string, at: number, resumeAt: number): number {
    this.opening.problems.report('limit-exceeded', `${cause}, so reading it stopped here.`, `byte ${at + 1}`);
    this.closeMessage(at);
    return resumeAt;
  }

  private cutOff(at: number): number {
    this.closeMessage(at);
    this.abandonGroup();
    if (this.opening.enveloped) reportMissingTrailer(this.opening.dialect.interchange, this.opening.problems);
    return at;
  }
}
