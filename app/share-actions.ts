'use server';

import { z } from 'zod';
import { revocation } from '@/server/api/share-links';
import { createShareLink, linkTerms, revokeShareLink } from '@/server/operations/share-links';
import { action } from './action';

export const createLink = action(linkTerms.extend({ cycle: z.uuid() }), createShareLink);
export const revokeLink = action(revocation.extend({ cycle: z.uuid() }), revokeShareLink);
