import { z } from 'zod';
import { duration, section } from '../outbox/setting-values';

export const unmatchedSettings = section(z.strictObject({ escalateAfter: duration.prefault('3d') }));
