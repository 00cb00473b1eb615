// The events by which the installation and its operators, and not the partners, change a ledger.
import { isDeepStrictEqual } from 'node:util';
import { RESOLVE, type Resolution } from '../../engine/reserved';
import type { CycleEvent, Recorded, State } from '../../engine/types';
import type { AwaitedStep } from '../profile';
import type { Collected, Ledger, OrderTerms, Origin } from './ledger';
import { positionOf } from './position';

const AWAITED: Record<string, AwaitedStep> = {
  'receive 855': 'confirmation',
  'receive 856': 'shipment',
  'receive 810': 'invoice',
  'send 820': 'payment',
};

/** Nothing for an event that is no instruction. */
export function recordInstruction(ledger: Ledger, event: CycleEvent, state: State): Recorded<Ledger> | undefined {
  const { name, data, at, documentId } = event;
  const changed = (change: Partial<Ledger>): Recorded<Ledger> => ({
    status: 'applied',
    data: { ...ledger, ...change },
  });
  switch (name) {
    case RESOLVE: {
      const { reason, subject, decision } = data as Resolution;
      const ruling = decision === 'dispute' ? 'dispute' : 'accept';
      const rules = subject !== undefined && (reason === 'deduction' || reason === 'supplier-change');
      return changed(rules ? { rulings: { ...ledger.rulings, [subject]: ruling } } : {});
    }
    case 'set terms':
      if (JSON.stringify(data) === JSON.stringify(ledger.terms))
        return { status: 'duplicate', reason: 'It has these terms' };
      return changed({ terms: data as OrderTerms });
    case 'void invoice': {
      const { document, voided, upheld } = data as { document: string; voided: boolean; upheld: boolean };
      const isIn = (list?: string[]) => list?.includes(document) ?? false;
      if (voided === isIn(ledger.voided) && upheld === isIn(ledger.upheld))
        return { status: 'duplicate', reason: 'It is so already' };
      const listed = (wanted: boolean, list: string[] = []) => [
        ...list.filter((id) => id !== document),
        ...(wanted ? [document] : []),
      ];
      return changed({ voided: listed(voided, ledger.voided), upheld: listed(upheld, ledger.upheld) });
    }
    case 'invoice collected': {
      const told = data as Collected;
      const all = ledger.collected ?? [];
      const known = all.find((each) => each.invoice === told.invoice);
      const nothing = { invoice: told.invoice, paid: '0.00', discount: '0.00', credited: '0.00', writtenOff: '0.00' };
      if (isDeepStrictEqual(known ?? nothing, told)) return { status: 'duplicate', reason: 'It is so already' };
      return changed({ collected: [...all.filter((each) => each !== known), told] });
    }
    case 'link origin': {
      const { cycle, process, key, note } = data as Origin;
      const { origins = [] } = ledger;
      if (origins.some((origin) => origin.cycle === cycle))
        return { status: 'duplicate', reason: 'It is linked already' };
      return changed({ origins: [...origins, { cycle, process, key, note }] });
    }
    case 'forgo resend':
      return changed({ notResent: true });
    case 'waive step': {
      const step = AWAITED[state.awaits ?? ''];
      if (!step) return { status: 'rejected', reason: `In ${state.name} there is no step to waive` };
      return changed({ waived: [...(ledger.waived ?? []), step] });
    }
    case 'close short': {
      const { shipped, standing } = positionOf(ledger);
      if (standing.shipment.length === 0)
        return { status: 'rejected', reason: 'Nothing is shipped: cancel the order instead' };
      const open = !shipped && state.awaits === 'receive 856';
      return open ? changed({ closedShort: true }) : { status: 'rejected', reason: 'No more shipments are awaited' };
    }
    case 'document sent': {
      const { action, subject } = data as { action: string; subject?: string };
      return changed({ sent: [...(ledger.sent ?? []), { action, subject, document: documentId, at }] });
    }
  }
}
