// What is known of a visit. Its standing is worked out from this, whichever messages were seen and in whatever order.
import type { Decimal, DocumentOf } from '../../documents/model';
import type { Answer } from '../routing';

export interface CartLine {
  /** The supplier's number for it, or its description where it has none. */
  item: string;
  /** What the supplier put on the line in order to know it again in an order. */
  cartKey?: string;
  description?: string;
  quantity: Decimal;
  unit?: string;
  price?: Decimal;
  priceBase?: Decimal;
}

export interface Timed {
  /** When it happened, by our clock. */
  at: number;
  /** By its sender's clock. */
  sentAt?: number;
}

export interface Setup extends Timed {
  /** Absent where only its response was seen. */
  operation?: DocumentOf<'shop-setup'>['operation'];
  document?: string;
  answer?: Pick<Answer, 'verdict' | 'reason'>;
  /** A cart has arrived since. */
  returned?: true;
}

export interface Cart extends Timed {
  /** Absent where a service reported it without them. */
  lines?: CartLine[];
  total?: Decimal;
  currency?: string;
  /** The shopper came back and changed nothing. */
  unchanged?: true;
}

export interface Order {
  number: string;
  /** Its `purchase-order`, once that is known. */
  cycle?: string;
  sentAt?: number;
  /** Those that are this cart's. Absent where it stands for the whole cart. */
  lines?: CartLine[];
  currency?: string;
  /** Only its items say that it comes from this cart. */
  inferred?: true;
}

export interface Visit {
  setups: Setup[];
  /** Oldest first. */
  carts: Cart[];
  orders: Order[];
  /** The shopper was seen in the shop since the last setup request. */
  seenShopping?: true;
}

/** Each state of the cart, oldest first. */
export const versionsOf = ({ carts }: Visit): Cart[] => carts.filter(({ unchanged }) => !unchanged);
export const cartOf = (visit: Visit): Cart | undefined => versionsOf(visit).at(-1);

export function isFilled(visit: Visit): boolean {
  const cart = cartOf(visit);
  return cart !== undefined && cart.lines?.length !== 0;
}

export const failureOf = ({ setups }: Visit): string | undefined => {
  const answer = setups.at(-1)?.answer;
  return answer?.verdict === 'rejected' ? (answer.reason ?? 'No reason was given') : undefined;
};

export const revisits = ({ operation }: Setup): boolean => operation === 'edit' || operation === 'inspect';

/** The edit or inspection whose cart is awaited. Two parties' clocks alone cannot say that it came first. */
export function openRevisit(visit: Visit): Setup | undefined {
  const { setups, carts } = visit;
  const last = setups.findLast(revisits);
  if (!last || last.returned || last.answer?.verdict === 'rejected') return undefined;
  const overtaken =
    carts.length > setups.filter(revisits).length && (carts.at(-1)?.sentAt ?? 0) > (last.sentAt ?? last.at);
  return overtaken ? undefined : last;
}
