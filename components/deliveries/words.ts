import type { DeliveryStatus } from '@/server/queries/deliveries';
import { defineWords } from '@/server/words';
import type { Tone } from '../ui/badge';

/** Each status is a phrase under its own name. */
export const deliveryWords = defineWords({
  failed: ['Failed', 'En échec'],
  parked: ['To confirm', 'À confirmer'],
  pending: ['Pending', 'En attente'],
  delivered: ['Delivered', 'Remis'],
  dropped: ['Dropped', 'Abandonné'],
  withdrawn: ['Withdrawn', 'Retiré'],
  title: ['Deliveries', 'Envois'],
  status: ['Status', 'Statut'],
  destination: ['Destination', 'Destination'],
  cycle: ['Cycle', 'Cycle'],
});

export const STATUS_TONES: Record<DeliveryStatus, Tone> = {
  failed: 'error',
  parked: 'late',
  pending: 'running',
  delivered: 'done',
  dropped: 'cancelled',
  withdrawn: 'cancelled',
};
