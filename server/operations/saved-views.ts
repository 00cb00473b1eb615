// A user's own shortcuts. They change nothing for anyone else, so every role may keep them and nothing is audited.
import { z } from 'zod';
import { text } from '../api/validation';
import { Refusal } from '../auth/refusal';
import type { Principal } from '../auth/roles';
import type { Services } from '../runtime/services';

const MOST_VIEWS = 50;

export const viewName = z.strictObject({ name: text(60).trim() });
export const savedView = viewName.extend({
  address: text(2000).regex(/^(\/[\w-]+)+(\?\S*)?$/, 'must be an address of the console, such as /cycles?state=SENT'),
});
export type SavedView = z.output<typeof savedView>;

export function listViews({ prisma }: Services, { actorId }: Principal): Promise<SavedView[]> {
  return prisma.savedView.findMany({
    where: { actorId },
    select: { name: true, address: true },
    orderBy: { name: 'asc' },
  });
}

/** Replaces a view of the same name. */
export async function saveView({ prisma }: Services, { actorId }: Principal, { name, address }: SavedView) {
  if ((await prisma.savedView.count({ where: { actorId, name: { not: name } } })) >= MOST_VIEWS) {
    throw new Refusal(409, `You have ${MOST_VIEWS} views, which is the most. Remove one first.`);
  }
  await prisma.savedView.upsert({
    where: { actorId_name: { actorId, name } },
    create: { actorId, name, address },
    update: { address },
  });
}

export async function removeView({ prisma }: Services, { actorId }: Principal, { name }: z.output<typeof viewName>) {
  await prisma.savedView.deleteMany({ where: { actorId, name } });
}
