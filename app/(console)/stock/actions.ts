'use server';

import { z } from 'zod';
import { action, SEEN } from '@/app/action';
import { withReason } from '@/server/api/actions';
import { resumePosition } from '@/server/operations/stock';

export const resumePositionAction = action(withReason.extend({ cycle: z.uuid(), ...SEEN }), resumePosition);
