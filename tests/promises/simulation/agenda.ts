// What is yet to arrive. Here the network loses, repeats and delays, and operators get their ideas.
import { Dice } from '../../../demo/dice';
import { DAY, HOUR } from '../../../server/time';
import { eInvoice, stock, trade, visit } from './documents';
import { reported } from './events';
import { type Author, type Move, pick, type Tale } from './tale';

const AUTHORS: [Author, number][] = [
  [trade, 5],
  [visit, 1],
  [eInvoice, 1],
  [stock, 1],
  [reported, 12],
];
const ODDS = { calm: 0.3, lost: 0.03, delayed: 0.2, repeated: 0.15, cancelled: 0.06, postponed: 0.15 };
const LONGEST_DELAY = 12 * DAY;

export class Agenda {
  readonly tales: Tale[] = [];
  lost = 0;
  /** The soonest is last. */
  private moves: Move[] = [];
  private sorted = true;

  constructor(private readonly seed: string) {}

  get size(): number {
    return this.moves.length;
  }

  /** Each tale has dice of its own, so that it goes the same way whatever the others do. */
  begin(serial: number, start: number): void {
    const dice = new Dice(`${this.seed} tale ${serial}`);
    const { acts, ...script } = dice.weighted(AUTHORS)(serial, start, dice);
    const tale: Tale = { ...script, serial, whole: true, disordered: false, reached: -1, log: [] };
    this.tales.push(tale);
    const stormy = !dice.chance(ODDS.calm);
    const befalls = (odds: number) => stormy && dice.chance(odds);
    const delay = () => Math.round(dice.between(0, pick(dice, [1000, HOUR, LONGEST_DELAY])));

    for (const [place, act] of acts.entries()) {
      const move = { tale, place, act, arrivesAt: act.at, refusals: 0 };
      if (act.kind === 'decision') this.add(move);
      else if (befalls(ODDS.lost)) {
        tale.whole = false;
        this.lost++;
      } else {
        this.add({ ...move, arrivesAt: act.at + (befalls(ODDS.delayed) ? delay() : 0) });
        while (befalls(ODDS.repeated)) {
          const bytes = act.kind === 'file' && tale.anyOrder && dice.chance(0.5) && act.rewrapped?.();
          this.add({ ...move, act: bytes ? { ...act, bytes } : act, arrivesAt: act.at + delay() });
        }
      }
    }

    const whim = (kind: 'cancel' | 'approve' | 'postpone', at: number, { process, key } = pick(dice, tale.endings)) =>
      this.add({ tale, act: { kind, process, key, at }, arrivesAt: at, refusals: 0 });
    if (befalls(ODDS.postponed)) whim('postpone', pick(dice, acts).at + delay());
    if (befalls(ODDS.cancelled)) {
      const at = pick(dice, acts).at + delay();
      whim('cancel', at, tale.endings[0]);
      whim('approve', at + delay(), tale.endings[0]);
    }
  }

  add(move: Move): void {
    this.moves.push(move);
    this.sorted = false;
  }

  /** The next moves, up to a count and an instant. */
  take(count: number, until: number): Move[] {
    if (!this.sorted)
      this.moves.sort((one, other) => other.arrivesAt - one.arrivesAt || (other.place ?? 0) - (one.place ?? 0));
    this.sorted = true;
    const due = this.moves.slice(-count).filter(({ arrivesAt }) => arrivesAt <= until);
    this.moves.length -= due.length;
    return due.reverse();
  }
}
