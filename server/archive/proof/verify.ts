import { verifyHistories } from '../../store/verify';
import type { Archive } from '../archive';
import { Removals } from '../removals';
import { type Accounts, verifyAccounts } from './accounts';
import { verifyErasures } from './erasures';
import { type Fault, Faults } from './faults';
import { verifyFigures } from './figures';
import { verifyObjects, verifyStoredFiles } from './objects';
import type { SealChain } from './seal-chain';
import { verifySeals } from './seals';

interface Verdict extends Accounts {
  ok: boolean;
  cycles: number;
  /** Null where a vault was away, which is a fault. */
  objects: number | null;
  seals: SealChain | null;
  /** Histories that have had text erased. */
  erased: number | null;
  /** Sealed or archived cycles and files that are gone, and that a record of retention excuses. */
  removed: number;
  faults: Fault[];
}

/** Checks the database against itself and against the archive. It changes neither. */
export async function verify({ services: { db, catalogue }, vaults }: Archive): Promise<Verdict> {
  const faults = new Faults();
  const unchecked = (what: string) => (error: Error) => {
    faults.add({ message: `${what} could not be checked. ${error.message}` });
    return null;
  };
  const histories = await verifyHistories(db, catalogue);
  for (const fault of histories.faults) faults.add(fault);
  const erased = await verifyErasures(db, vaults, faults).catch(unchecked('The erasures'));
  await verifyStoredFiles(db, faults);
  await verifyFigures(db, faults);
  const removals = new Removals(vaults);
  const objects = await verifyObjects(db, vaults, removals, faults).catch(unchecked('The archived objects'));
  const seals = await verifySeals(db, vaults, removals, faults).catch(unchecked('The seals'));
  const accounts = await verifyAccounts(db, faults);
  const counts = { cycles: histories.cycles, objects, seals, erased, removed: removals.excused.size };
  return { ok: faults.list.length === 0, ...counts, ...accounts, faults: faults.list };
}
