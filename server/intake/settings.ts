import { z } from 'zod';
import { duration, section } from '../runtime/setting-values';

export const unmatchedSettings = section(z.strictObject({ escalateAfter: duration.prefault('3d') }));
