'use server';

import { z } from 'zod';
import { action } from '@/app/action';
import { profileToRemove } from '@/server/api/partners';
import { text } from '@/server/api/validation';
import { disclaimParty, removeProfile } from '@/server/operations/partners';

export const removeProfileAction = action(profileToRemove, removeProfile);
export const disclaimPartyAction = action(z.object({ identifier: text(200) }), disclaimParty);
