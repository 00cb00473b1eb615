import { defineWords } from '@/server/words';

/** Each filter of the cycle list, under its own name. */
export const filterWords = defineWords({
  process: ['Process', 'Processus'],
  state: ['State', 'État'],
  version: ['Version', 'Version'],
  phase: ['Phase', 'Phase'],
  key: ['Reference', 'Référence'],
  partner: ['Partner', 'Partenaire'],
  currency: ['Currency', 'Devise'],
  minAmount: ['Amount from', 'Montant minimal'],
  maxAmount: ['Amount up to', 'Montant maximal'],
  sinceFrom: ['In its state from', 'Dans son état depuis'],
  sinceTo: ['In its state before', 'Dans son état avant'],
  dueFrom: ['Due from', 'Échéance à partir de'],
  dueTo: ['Due before', 'Échéance avant'],
  ended: ['Ended', 'Terminé'],
  test: ['Tests', 'Tests'],
  escalated: ['Escalated', 'Escaladé'],
  approval: ['Awaits approval', 'À approuver'],
  assignee: ['Assigned to', 'Attribué à'],
});
