import type { FeedEvent } from '../queries/views';

/** A delivery that is due. */
export interface Parcel {
  id: string;
  event: FeedEvent;
  /** The partner that it is bound for. */
  partner: string | null;
  reminder: boolean;
  failures: number;
}

/** `remark` qualifies a success. */
export type Attempt = { parcel: Parcel } & ({ error: string } | { error?: undefined; remark?: string });

/** An open way to one destination. */
export interface Sender {
  /** How many parcels it takes at once. No two are of one cycle, so their order is free. */
  batch: number;
  /** Gives an attempt for each parcel that it tried, a success only once the other side has the message. */
  send(parcels: Parcel[]): Promise<Attempt[]>;
  /** Tries the way without sending a message, and says what it found. */
  probe?(): Promise<string>;
  close?(): unknown;
}
