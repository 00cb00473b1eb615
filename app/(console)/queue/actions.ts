'use server';

import { z } from 'zod';
import { action, SEEN } from '@/app/action';
import { assignment } from '@/server/api/cycle-actions';
import { assignItem } from '@/server/operations/assign';
import { stopBulk } from '@/server/operations/bulk/select';

export const assignItemAction = action(assignment.extend({ id: z.uuid(), ...SEEN }), assignItem);
export const stopBulkAction = action(z.object({ bulk: z.uuid() }), stopBulk);
