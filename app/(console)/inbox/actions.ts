'use server';

import { z } from 'zod';
import { action, SEEN, UNTOUCHED } from '@/app/action';
import { attachment, withReason } from '@/server/api/actions';
import { attachDocument, attachHeldEvent, dismissFile } from '@/server/operations';

const attaching = attachment.extend({ id: z.uuid(), ...SEEN });

export const attachDocumentAction = action(attaching, attachDocument);
export const attachHeldEventAction = action(attaching, attachHeldEvent);
export const dismissFileAction = action(withReason.extend({ file: z.uuid(), ...UNTOUCHED }), dismissFile);
