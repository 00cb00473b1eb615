'use server';

import { removeView, savedView, saveView, viewName } from '@/server/operations/saved-views';
import { action } from './action';

export const saveViewAction = action(savedView, saveView);
export const removeViewAction = action(viewName, removeView);
