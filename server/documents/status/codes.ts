import type { StatusAmounts, StatusMeaning } from '../model';

type Issuer = 'platform' | 'buyer' | 'supplier';

/** The French lifecycle: each code's meaning, its official name, who sets it, and its twin in UNTDID 1373. */
export const CDAR_STATUSES: ReadonlyMap<string, { meaning: StatusMeaning; name: string; by: Issuer; twin?: string }> =
  new Map([
    ['200', { meaning: 'deposited', name: 'Déposée', by: 'platform', twin: '10' }],
    ['201', { meaning: 'issued', name: 'Émise par la plateforme', by: 'platform', twin: '51' }],
    ['202', { meaning: 'received', name: 'Reçue par la plateforme', by: 'platform', twin: '43' }],
    ['203', { meaning: 'available', name: 'Mise à disposition', by: 'platform', twin: '48' }],
    ['204', { meaning: 'in-process', name: 'Prise en charge', by: 'buyer', twin: '45' }],
    ['205', { meaning: 'approved', name: 'Approuvée', by: 'buyer', twin: '1' }],
    ['206', { meaning: 'partly-approved', name: 'Approuvée partiellement', by: 'buyer', twin: '49' }],
    ['207', { meaning: 'disputed', name: 'En litige', by: 'buyer', twin: '46' }],
    ['208', { meaning: 'suspended', name: 'Suspendue', by: 'buyer', twin: '39' }],
    ['209', { meaning: 'completed', name: 'Complétée', by: 'supplier', twin: '37' }],
    ['210', { meaning: 'refused', name: 'Refusée', by: 'buyer', twin: '50' }],
    ['211', { meaning: 'payment-sent', name: 'Paiement transmis', by: 'buyer', twin: '47' }],
    ['212', { meaning: 'collected', name: 'Encaissée', by: 'supplier', twin: '47' }],
    ['213', { meaning: 'rejected', name: 'Rejetée', by: 'platform', twin: '8' }],
    ['220', { meaning: 'cancelled', name: 'Annulée', by: 'supplier' }],
    ['221', { meaning: 'suspended', name: 'Erreur de routage', by: 'platform' }],
    ['501', { meaning: 'rejected', name: 'Irrecevable', by: 'platform' }],
  ]);

/** All with tax. `MAP` and `MNA` are twins without it, which cannot be held against a total. */
export const AMOUNT_CODES: [keyof StatusAmounts, string][] = [
  ['collected', 'MEN'],
  ['paid', 'MPA'],
  ['remaining', 'RAP'],
  ['discount', 'ESC'],
  ['approved', 'MAPTTC'],
  ['unapproved', 'MNATTC'],
];

export const PEPPOL_STATUSES: ReadonlyMap<string, StatusMeaning> = new Map([
  ['AB', 'received'],
  ['IP', 'in-process'],
  ['UQ', 'disputed'],
  ['CA', 'partly-approved'],
  ['RE', 'refused'],
  ['AP', 'approved'],
  ['PD', 'paid'],
]);

/** What a status must explain. */
export const OBJECTIONS: ReadonlySet<StatusMeaning> = new Set([
  'partly-approved',
  'disputed',
  'suspended',
  'refused',
  'rejected',
]);

/** Peppol's reason for `PD` when only part is paid. */
export const PARTLY_PAID = 'PPD';

/** Peppol allows a reason that is only a code. */
export const PEPPOL_REASONS: ReadonlyMap<string, string> = new Map([
  ['NON', 'No issue'],
  ['REF', 'References incorrect'],
  ['LEG', 'Legal information incorrect'],
  ['REC', 'Receiver unknown'],
  ['QUA', 'Item quality insufficient'],
  ['DEL', 'Delivery issues'],
  ['PRI', 'Prices incorrect'],
  ['QTY', 'Quantity incorrect'],
  ['ITM', 'Items incorrect'],
  ['PAY', 'Payment terms incorrect'],
  ['UNR', 'Not recognized'],
  ['FIN', 'Finance incorrect'],
  [PARTLY_PAID, 'Partially paid'],
]);

/** What the buyer asks of the seller. France took the list over from Peppol. */
export const ACTIONS: ReadonlyMap<string, string> = new Map([
  ['NOA', 'No action required'],
  ['PIN', 'Provide information'],
  ['NIN', 'Issue a new invoice'],
  ['CNF', 'Credit fully'],
  ['CNP', 'Credit partially'],
  ['CNA', 'Repay the amount'],
]);
