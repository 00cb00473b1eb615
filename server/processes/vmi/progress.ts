// A position in words.
import type { Phrase } from '../../words';
import { inFrench } from '../decimal';
import { type Hindrance, planOf } from './plan';
import type { Position } from './position';
import { median } from './thresholds';

export const HINDRANCES: Record<Hindrance | 'no-parties', Phrase> = {
  'no-maximum': [
    'No maximum above the reorder point is known, so nothing is ordered',
    'Aucun maximum supérieur au point de commande n’est connu : rien n’est commandé',
  ],
  'other-unit': [
    'A report or an order counts in a unit that cannot be converted, so nothing is ordered',
    'Un rapport ou une commande compte dans une unité non convertible : rien n’est commandé',
  ],
  refused: ['An operator refused the order', 'Un opérateur a refusé la commande'],
  past: [
    'The count comes from a past file, so nothing is ordered before a live one',
    'Le comptage vient d’un fichier d’historique : rien n’est commandé avant un rapport courant',
  ],
  'next-report': ['What is lacking is ordered at the next count', 'Le manque sera commandé au prochain comptage'],
  retired: ['Its replenishment is stopped', 'Son réapprovisionnement est arrêté'],
  'no-parties': [
    'Its buyer or its supplier is unknown, so no order can be written',
    'Son acheteur ou son fournisseur est inconnu : aucune commande ne peut être émise',
  ],
};

export function question(position: Position): Phrase {
  const quantity = position.asked?.quantity ?? '';
  if (planOf(position).doubt === 'first-order') {
    return [
      `An order of ${quantity} would be the first, and rests only on observed demand and lead time`,
      `Une commande de ${inFrench(quantity)} serait la première, et ne repose que sur la demande et le délai observés`,
    ];
  }
  const usual = median(position.sizes) ?? '';
  return [
    `An order of ${quantity} is far above this item's usual ${usual}`,
    `Une commande de ${inFrench(quantity)} dépasse de loin la quantité habituelle de ${inFrench(usual)}`,
  ];
}

export function progressOf(position: Position): Phrase | null {
  const { stock, underWay } = planOf(position);
  if (!stock) return null;
  const [held, coming] = [stock.toFixed(), underWay.toFixed()];
  return underWay.gt(0)
    ? [`${held} in stock, ${coming} under way`, `${inFrench(held)} en stock, ${inFrench(coming)} en cours`]
    : [`${held} in stock`, `${inFrench(held)} en stock`];
}
