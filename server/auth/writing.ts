import type { Services } from '../runtime/services';
import { Transaction } from '../store/transaction';

/** Within an operation there is a transaction, which its audit entry shares. */
export type Writing = Services & { transaction?: Transaction };

export const writerOf = ({ transaction, db }: Writing): Transaction => transaction ?? new Transaction(db);
