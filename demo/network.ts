// Who trades when.
import { DAY, HOUR } from '../server/time';
import { Dice } from './dice';
import { sum } from './papers';
import { ALL_PARTNERS, PARTNERS, type Partner } from './partners';
import { type Plot, tell } from './plots';
import { type Step, Story } from './story';

export const DAYS = 90;
/** How long a day lasts in a trade begun live: a minute, which is as finely as envelopes tell the time. */
const LIVE_DAY = 60_000;

/** What awaits a person when the demo starts: with whom, and how many days ago the trade began. */
const STAGED: [Partner, Plot, number][] = [
  [PARTNERS.brack, 'short', 41],
  [PARTNERS.cevrac, 'short', 29],
  [PARTNERS.cinder, 'garbled', 11],
  [PARTNERS.orme, 'garbled', 19],
  [PARTNERS.fenwick, 'miscounted', 14],
  [PARTNERS.weiden, 'miscounted', 2],
  [PARTNERS.cinder, 'overpriced', 16],
  [PARTNERS.cevrac, 'overpriced', 20],
  [PARTNERS.linden, 'unknown-item', 9],
  [PARTNERS.alder, 'erp-rejected', 8],
  [PARTNERS.noord, 'erp-rejected', 1],
  [PARTNERS.orme, 'conflicting', 12],
  [PARTNERS.alder, 'mistyped', 6],
  [PARTNERS.brack, 'refused', 3],
  [PARTNERS.harrow, 'deducted', 42],
  [PARTNERS.alder, 'cancel-asked', 12],
  [PARTNERS.linden, 'cancel-approved', 12],
];

type Staging = { partner: Partner; plot: Plot };

function plotFor({ plots }: Partner, dice: Dice): Plot {
  const odds = Object.entries(plots) as [Plot, number][];
  return dice.weighted([...odds, ['plain', 100 - sum(Object.values(plots))]]);
}

export class Network {
  private serial = 0;

  constructor(
    private readonly seed: string,
    private readonly start: number,
  ) {}

  /** The steps of trades begun over the past days, in order. The later ones are still to come. */
  history(trades: number): Step[] {
    const staged = STAGED.map(([partner, plot, daysAgo]) => ({ day: -daysAgo, staging: { partner, plot } }));
    // Business grows a little over the period.
    const usual = Array.from({ length: trades }, (_, index) => ({
      day: DAYS * ((index / trades) ** 0.9 - 1),
      staging: undefined,
    }));
    const steps = [...staged, ...usual]
      .sort((one, other) => one.day - other.day)
      .flatMap(({ day, staging }) => this.trade(day, this.instantOf, staging));
    const stray = { name: 'invoices-week-48.csv', text: 'Invoice;Date;Amount\nVO-20412;27/11;1 204,80\n' };
    steps.push({ act: 'drop', ...stray, story: 0, day: -1, at: this.instantOf(-1), expects: [] });
    return steps.sort((one, other) => one.day - other.day);
  }

  /** A trade that runs its course within the hour. */
  liveTrade(now: number, staging?: Staging): Step[] {
    return this.trade(0, (day) => Math.round(now + day * LIVE_DAY), staging);
  }

  /** A past document counts from noon UTC, so a past day's steps share its afternoon. */
  private readonly instantOf = (day: number): number => {
    if (day >= 0) return Math.round(this.start + day * DAY);
    const whole = Math.floor(day);
    return Math.round((Math.floor(this.start / DAY) + whole) * DAY + (12 + (day - whole) * 4) * HOUR);
  };

  private trade(day: number, instantOf: (day: number) => number, staging?: Staging): Step[] {
    const serial = ++this.serial;
    const dice = new Dice(`${this.seed} ${serial}`);
    const partner = staging
      ? { ...staging.partner, lateness: 0 }
      : dice.weighted(ALL_PARTNERS.map((each) => [each, each.weight]));
    const story = new Story(serial, partner, dice, day, instantOf);
    tell(story, staging?.plot ?? plotFor(partner, dice), staging !== undefined);
    return story.steps;
  }
}
