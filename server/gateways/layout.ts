import type { Arrival } from '../intake/types';

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Which paths below a watched folder are arrivals, and what they say of their transport. */
export class Layout {
  private readonly folders: RegExp[];
  private readonly whole: RegExp;
  private readonly ending: RegExp;

  /** Identifiers may hold the `-` that parts them, so a receiver is one of ours, or else has no `-`. */
  constructor(pattern: string, ourIdentifiers: string[]) {
    const fields = new Map([
      ['{sender}', '(?<sender>[^/]+?)'],
      ['{receiver}', `(?:${[...ourIdentifiers.map(literal), '[^/-]+'].join('|')})`],
      // A gateway that names a file by an id with a / in it makes folders.
      ['{messageId}', '(?<messageId>.+?)'],
      ['*', '[^/]*'],
    ]);
    const segments = pattern.split('/').map((segment) =>
      segment
        .split(/(\{\w+\}|\*)/)
        .map((part) => fields.get(part) ?? literal(part))
        .join(''),
    );
    this.folders = segments.slice(0, -1).map((segment) => new RegExp(`^${segment}$`, 's'));
    this.whole = new RegExp(`^${segments.join('/')}$`, 's');
    this.ending = new RegExp(`/${segments.join('/').replace('.+?', '[^/]+?')}$`, 's');
  }

  /** Whether a folder at this depth, from 0, may lead to arrivals. */
  enters(name: string, depth: number): boolean {
    return this.folders[depth]?.test(name) ?? this.whole.source.includes('<messageId>');
  }

  /** Files that lie in the folder itself are always taken. */
  takes(path: string): boolean {
    return !path.includes('/') || this.whole.test(path);
  }

  /** The watched folder may itself be part of the pattern, as one partner's inbox is. */
  transportOf(root: string, path: string): Arrival['transport'] {
    const groups = (this.whole.exec(path) ?? this.ending.exec(`${root}/${path}`))?.groups;
    return groups && { messageId: groups.messageId, sender: groups.sender };
  }
}
