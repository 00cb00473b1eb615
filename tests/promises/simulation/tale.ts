import type { Dice } from '../../../demo/dice';
import type { Step } from '../../../demo/story';
import type { CycleName, Ending, KnownDeadline } from '../checker/diary';

/** What a service's event should lead to: a state, with the first deadline that its definition gives that state. */
export interface Stage {
  state: string;
  deadline?: { outcome: string; after: number };
}

export type Act =
  | {
      kind: 'file';
      name: string;
      bytes: Buffer;
      /** The same documents in another envelope. */
      rewrapped?: () => Buffer;
    }
  | (CycleName & { kind: 'event'; event: string; data?: unknown; stage?: Stage })
  | (CycleName & { kind: 'cancel' | 'approve' | 'postpone' })
  /** A decision that belongs to a trade's plot. */
  | { kind: 'decision'; step: Step };

/** One piece of business as it is meant to go, before the network has had its way with it. */
interface Script {
  /** In order. */
  acts: (Act & { at: number })[];
  /** They hold if every act arrives. */
  endings: Ending[];
  /** They hold in whatever order the acts arrive, since none contradicts another. */
  anyOrder: boolean;
}

export type Author = (serial: number, start: number, dice: Dice) => Script;

export interface Tale extends Omit<Script, 'acts'> {
  serial: number;
  /** Nothing of it was lost, and no operator has cancelled it. */
  whole: boolean;
  disordered: boolean;
  /** The place of the furthest act that has arrived. */
  reached: number;
  /** The deadline that its next events are to meet. */
  awaited?: { state: string; deadline: KnownDeadline };
  /** What happened to it, for the report of a fault. */
  log: string[];
}

/** An act on its way. */
export interface Move<Kind extends Act['kind'] = Act['kind']> {
  tale: Tale;
  /** In its script. An operator's whim has none. */
  place?: number;
  act: Act & { kind: Kind; at: number };
  arrivesAt: number;
  /** How often its sender has been refused. */
  refusals: number;
}

export const pick = <Choice>(dice: Dice, choices: readonly Choice[]): Choice =>
  dice.weighted(choices.map((choice) => [choice, 1]));
