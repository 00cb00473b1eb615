import type { DeliveryStatus } from '@/server/queries/deliveries';
import type { Tone } from '../ui/badge';

export const STATUS_WORDS: Record<DeliveryStatus, string> = {
  failed: 'Failed',
  parked: 'To confirm',
  pending: 'Pending',
  delivered: 'Delivered',
  dropped: 'Dropped',
  withdrawn: 'Withdrawn',
};

export const STATUS_TONES: Record<DeliveryStatus, Tone> = {
  failed: 'error',
  parked: 'late',
  pending: 'running',
  delivered: 'done',
  dropped: 'cancelled',
  withdrawn: 'cancelled',
};
