// What the partners write to each other, whatever the standard. Money is in cents, and times in milliseconds.
import type { Company, Item, Partner } from './partners';

export interface Line extends Item {
  /** Its place in the order, from 1. */
  place: number;
  quantity: number;
}

export interface Settled {
  invoice: string;
  credit: boolean;
  owed: number;
  discount: number;
  deducted: number;
}

interface Goods {
  number: string;
  order?: { number: string; at: number };
  lines: Line[];
}

export interface Invoice extends Goods {
  kind: 'invoice';
  dueAt: number;
  /** The invoice that it credits, if it is a credit note. */
  credits?: string;
  /** Added to the total, which then does not add up. */
  miscount?: number;
}

export type Content =
  | (Goods & { kind: 'order'; deliveryAt: number })
  | (Goods & { kind: 'change' | 'cancellation' | 'confirmation' | 'refusal' | 'shipment' })
  | Invoice
  | { kind: 'remittance'; number: string; items: Settled[] }
  | { kind: 'receipt'; number: string; of: Paper };

export interface Envelope {
  partner: Partner;
  buyer: Company;
  supplier: Company;
  from: Company;
  to: Company;
  at: number;
  control: number;
  /** Its trailer counts a segment that is not there. */
  garbled?: boolean;
}

export type Paper = Content & Envelope;

export interface File {
  name: string;
  bytes: Buffer;
  at: number;
}

export const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);
export const money = (cents: number): string => (cents / 100).toFixed(2);
export const isoDay = (at: number): string => new Date(at).toISOString().slice(0, 10);
export const compactDay = (at: number): string => isoDay(at).replaceAll('-', '');
export const hourAndMinute = (at: number): string => new Date(at).toISOString().slice(11, 16).replace(':', '');

export const amountOf = ({ quantity, price }: Line): number => quantity * price;

export function totalsOf({ lines, miscount = 0 }: Pick<Invoice, 'lines' | 'miscount'>, { vat }: Partner) {
  const net = sum(lines.map(amountOf));
  const tax = Math.round((net * vat) / 100);
  return { net, tax, gross: net + tax + miscount };
}

export const cashOf = ({ credit, owed, discount, deducted }: Settled): number =>
  credit ? -owed : owed - discount - deducted;
