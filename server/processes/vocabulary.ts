// How a process is spoken of. Plain data, light enough for the browser.
import type { Phrase } from '../words';

export interface Noun {
  /** With a capital: `['Order', 'Commande']`. */
  name: Phrase;
  /** Of the French noun. It decides the article, and each `(e)` in a state's words. */
  feminine?: true;
}

interface StateWords {
  /** What follows "The order is": `['confirmed by the supplier', 'confirmé(e) par le fournisseur']`. */
  is: Phrase;
  /** What a share link says instead, where the state is our own affair. Its name, cause and next step are then kept back. */
  shared?: Phrase;
  /** It is entered for want of a step, or with only part of one, so it meets no deadline. */
  short?: true;
}

export interface StepWords {
  /** For a cell: `['Shipment notice', 'Avis d’expédition']`. */
  label: Phrase;
  /** Within a sentence: `['the shipment notice', 'l’avis d’expédition']`. */
  what: Phrase;
  /** Who must act: a party to the cycle, whichever of them we are, or a third one, such as `the tax platform`. */
  by: 'buyer' | 'supplier' | 'us' | Phrase;
  /** The awaited document's type, by the cycle's standard. The first stands for an unknown standard. */
  types?: Record<string, string>;
  /** A share link shows neither the step nor its deadline. */
  internal?: true;
}

export interface Vocabulary {
  /** The process: `['Purchase orders', 'Commandes']`. */
  title: Phrase;
  /** One of its cycles. */
  noun: Noun;
  /** Other nouns, by a cycle's `nature`. */
  natures?: Record<string, Noun>;
  /** The word for a cycle's qualifier, such as `release`, or `hidden` where that is no part of its name. */
  qualifier?: Phrase | 'hidden';
  /** Its key is a session's token, which a share link leaves out. */
  secretKey?: true;
  /** Its `progress` is a sentence that says why it stands where it does, and not a count that fits a cell. */
  progressIsCause?: true;
  states: Record<string, StateWords>;
  /** By the event that a state awaits. */
  steps: Record<string, StepWords>;
  /** By escalation reason, a clause without a capital: `the order has not been confirmed`. */
  reasons: Record<string, Phrase>;
  /** The state beyond which a test cycle does not go, and the sentence that says so. */
  testsRest?: { state: string; because: Phrase };
}
