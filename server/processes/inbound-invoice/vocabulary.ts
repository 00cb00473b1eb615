import type { Phrase } from '../../words';
import type { StepWords, Vocabulary } from '../vocabulary';

const CHECKING: Phrase = ['received, and being checked', 'reçu(e), en cours de contrôle'];
const PROCESSING: Phrase = ['checked, and being processed', 'contrôlé(e), en cours de traitement'];

const ourStep = (label: Phrase, what: Phrase): StepWords => ({ label, what, by: 'buyer', internal: true });

export const invoiceVocabulary: Vocabulary = {
  title: ['Inbound invoices', 'Factures reçues'],
  noun: { name: ['Invoice', 'Facture'], feminine: true },
  natures: {
    'credit-note': { name: ['Credit note', 'Avoir'] },
    'debit-note': { name: ['Debit note', 'Note de débit'], feminine: true },
  },
  qualifier: 'hidden',
  progressIsCause: true,
  states: {
    Received: { is: CHECKING },
    SyntacticallyValid: { is: CHECKING },
    SemanticallyValid: { is: ['received, and waiting to be matched', 'reçu(e), en attente de rapprochement'] },
    BusinessValid: {
      is: ['checked, and being prepared for booking', 'contrôlé(e), en préparation pour la comptabilité'],
      shared: PROCESSING,
    },
    Enriched: {
      is: ['checked, and ready for the accounts', 'contrôlé(e) et prêt(e) pour la comptabilité'],
      shared: PROCESSING,
    },
    Routed: { is: ['checked, and passed to the accounts', 'contrôlé(e) et transmis(e) à la comptabilité'] },
    AckedByERP: {
      is: [
        'accepted by the accounts, and awaiting settlement',
        'accepté(e) par la comptabilité, en attente de règlement',
      ],
    },
    Processed: { is: ['booked and settled', 'comptabilisé(e) et réglé(e)'] },
    Abandoned: { is: ['closed without being booked', 'clôturé(e) sans être comptabilisé(e)'] },
    Archived: { is: ['closed and archived', 'clôturé(e) et archivé(e)'] },
    SyntacticallyInvalid: { is: ['rejected for a fault in its format', 'rejeté(e) pour une erreur de format'] },
    SemanticallyInvalid: { is: ['rejected for a fault in its content', 'rejeté(e) pour une erreur de contenu'] },
    BusinessRejected: { is: ['rejected by the buyer’s checks', 'rejeté(e) par les contrôles de l’acheteur'] },
    EnrichmentFailed: {
      is: ['held up on its way to the accounts', 'bloqué(e) avant sa transmission à la comptabilité'],
      shared: PROCESSING,
    },
    RoutingFailed: {
      is: ['held up on its way to the accounts', 'bloqué(e) avant sa transmission à la comptabilité'],
      shared: PROCESSING,
    },
    ErpRejected: {
      is: ['turned down by the accounting system', 'refusé(e) par le système comptable'],
      shared: ['being reviewed by the buyer', 'en cours d’examen chez l’acheteur'],
    },
  },
  steps: {
    'syntactic ok': ourStep(
      ['Syntax check', 'Contrôle de la syntaxe'],
      ['the check of its syntax', 'le contrôle de sa syntaxe'],
    ),
    'semantic ok': ourStep(
      ['Content check', 'Contrôle du contenu'],
      ['the check of its content', 'le contrôle de son contenu'],
    ),
    'business ok': ourStep(
      ['Match', 'Rapprochement'],
      ['the match with its order and shipment', 'le rapprochement avec sa commande et sa livraison'],
    ),
    enriched: ourStep(
      ['Code look-up', 'Recherche des codes'],
      ['the look-up of its codes', 'la recherche de ses codes'],
    ),
    routed: ourStep(['Routing', 'Transmission'], ['its routing to the ERP', 'sa transmission à l’ERP']),
    'erp ack': ourStep(
      ['ERP’s answer', 'Réponse de l’ERP'],
      ['its acceptance by the accounts', 'son acceptation par la comptabilité'],
    ),
    processed: {
      label: ['Booking', 'Comptabilisation'],
      what: ['its booking and settlement', 'sa comptabilisation et son règlement'],
      by: 'buyer',
    },
    archived: ourStep(['Archiving', 'Archivage'], ['its archiving', 'son archivage']),
    resolution: ourStep(['Decision', 'Décision'], ['an operator’s decision', 'la décision d’un opérateur']),
  },
  reasons: {
    'order-cancelled': ['its order is cancelled: do not pay it', 'sa commande est annulée\u00a0: ne la payez pas'],
    recalled: [
      'it was withdrawn after the ERP was sent it: do not pay it',
      'elle a été retirée après sa transmission à l’ERP\u00a0: ne la payez pas',
    ],
    'late-mismatch': ['it no longer matches its order', 'elle ne correspond plus à sa commande'],
    syntax: ['its syntax is at fault', 'sa syntaxe est incorrecte'],
    semantics: ['it breaks the rules of invoicing', 'elle enfreint les règles de facturation'],
    business: ['it failed the business checks', 'elle a échoué aux contrôles métier'],
    enrichment: ['its codes are not in the reference data', 'ses codes sont absents du référentiel'],
    routing: ['it could not be delivered to the ERP', 'elle n’a pas pu être transmise à l’ERP'],
    erp: ['the ERP rejected it', 'l’ERP l’a rejetée'],
    'no-acknowledgment': ['it has not been acknowledged', 'elle est sans accusé de réception'],
    'not-validated': ['it has not been validated in time', 'elle n’a pas été validée à temps'],
    'no-match': ['it still waits for its order or its shipment', 'elle attend toujours sa commande ou sa livraison'],
    'not-enriched': ['it has not been enriched in time', 'elle n’a pas été enrichie à temps'],
    'not-routed': ['it has not been delivered to the ERP in time', 'elle n’a pas été transmise à l’ERP à temps'],
    'no-erp-ack': ['the ERP has not acknowledged it', 'l’ERP n’en a pas accusé réception'],
    'not-processed': ['it has not been processed by its due date', 'elle n’a pas été traitée à son échéance'],
    'not-archived': ['it has not been archived in time', 'elle n’a pas été archivée à temps'],
    unresolved: ['its error is still unresolved', 'son erreur n’est toujours pas résolue'],
  },
  testsRest: {
    state: 'Enriched',
    because: [
      'It goes no further, since a test invoice is never routed to the ERP.',
      'Le traitement s’arrête là\u00a0: une facture de test n’est jamais transmise à l’ERP.',
    ],
  },
};
