import type { Snapshot } from '../engine/types';
import type { Services } from '../runtime/services';

export async function snapshotOf(
  { prisma }: Services,
  id: string,
): Promise<{ process: string; snapshot: Snapshot } | null> {
  const cycle = await prisma.cycle.findUnique({ where: { id }, select: { process: true, snapshot: true } });
  return cycle && { process: cycle.process, snapshot: JSON.parse(cycle.snapshot) };
}
