import type { Panel } from '../panels';
import { Archiving } from './archiving';
import { Hindrance, WaysOutAtRest } from './hindrance';

export const invoicePanel: Panel = {
  Actions: WaysOutAtRest,
  Alert: Hindrance,
  Aside: Archiving,
  alertsOf: ['syntax', 'semantics', 'business', 'enrichment', 'routing', 'erp'],
  events: {
    receive: ['Received', 'Reçue'],
    'receive status': ['Status received', 'Statut reçu'],
    'syntactic ok': ['Syntax is valid', 'Syntaxe valide'],
    'syntactic failed': ['Syntax is invalid', 'Syntaxe invalide'],
    'semantic ok': ['Content is valid', 'Contenu valide'],
    'semantic failed': ['Content is invalid', 'Contenu invalide'],
    'match result': ['Compared with its order', 'Rapprochée de sa commande'],
    'business ok': ['Business checks passed', 'Contrôles métier réussis'],
    'business failed': ['Business checks failed', 'Échec des contrôles métier'],
    enriched: ['Codes looked up', 'Codes trouvés'],
    'enrichment failed': ['Look-up failed', 'Échec de la recherche des codes'],
    'look up again': ['Reference data changed', 'Référentiel modifié'],
    published: ['Queued for the ERP', 'Mise en file pour l’ERP'],
    routed: ['Routed', 'Transmise'],
    'routing failed': ['Routing failed', 'Échec de la transmission'],
    'erp ack': ['Acknowledged by the ERP', 'Acceptée par l’ERP'],
    'erp reject': ['Rejected by the ERP', 'Rejetée par l’ERP'],
    payment: ['Named in a remittance', 'Citée dans un avis de paiement'],
    processed: ['Booked and paid', 'Comptabilisée et payée'],
    archived: ['Archived', 'Archivée'],
    answered: ['Answered in an acknowledgment of ours', 'Couverte par un de nos accusés de réception'],
    withdrawn: ['Withdrawn by the supplier', 'Retirée par le fournisseur'],
    retry: ['Tried again', 'Nouvelle tentative'],
    accept: ['Accepted by an operator', 'Acceptée par un opérateur'],
    degrade: ['Went on degraded', 'Poursuite en mode dégradé'],
    'reject for good': ['Rejected for good', 'Rejetée définitivement'],
  },
};
