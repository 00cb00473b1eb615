import { cancelCycleAction } from '@/app/actions';
import type { CycleDetail } from '@/server/queries/views';
import { useMay } from '../../shell/providers';
import { ActionDialog } from '../../ui/action-dialog';
import { cycleName, isOrder } from '../words';

function consequencesOf(cycle: CycleDetail): string {
  if (cycle.actions.cancel === cycle.state) {
    return 'There are things to undo first. This draws up a plan, which a second person must approve. Until then nothing is sent and nothing changes.';
  }
  const notice = isOrder(cycle)
    ? ' If the order went out and still stands, a cancellation is written for the partner.'
    : '';
  return `It becomes ${cycle.actions.cancel} at once, and its documents and history are kept.${notice} This cannot be undone.`;
}

export function CancelCycle({ cycle }: { cycle: CycleDetail }) {
  return (
    useMay('request') &&
    cycle.actions.cancel && (
      <ActionDialog
        label="Cancel the cycle"
        title={`Cancel ${cycleName(cycle)}`}
        asks="Reason"
        action={(reason) => cancelCycleAction({ cycle: cycle.id, reason })}
      >
        {consequencesOf(cycle)}
      </ActionDialog>
    )
  );
}
