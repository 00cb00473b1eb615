// The columns of a threshold file. Its quantities are in the unit in which the item is reported.
import { z } from 'zod';
import { code, optionalCode, words } from './codes';
import { figure } from './figures';

export const THRESHOLD_FIGURES = ['minimum', 'maximum', 'pack', 'moq', 'safety', 'lead', 'review', 'price', 'currency'];

const isWithin = (least: number, most: number) => (value: string | null | undefined) =>
  value == null || (Number(value) >= least && Number(value) <= most);
const days = (least: number) =>
  figure(/(days?|d|jours?|j)$/i).refine(isWithin(least, 999), `must be from ${least} to 999 days`);

export const thresholdKey = { item: code, location: optionalCode.default(''), partner: optionalCode.default('') };

export const thresholdRow = z
  .strictObject({
    ...thresholdKey,
    minimum: figure(),
    maximum: figure(),
    pack: figure().refine((value) => value !== '0', 'must be more than 0'),
    moq: figure(),
    safety: figure(),
    lead: days(0),
    review: days(1),
    price: figure(/\p{Sc}/gu),
    currency: words(20)
      .toUpperCase()
      .regex(/^([A-Z]{3})?$/, 'must be a code, such as EUR')
      .transform((text) => text || null)
      .nullish(),
  })
  .refine(({ minimum, maximum }) => maximum == null || Number(maximum) > Number(minimum ?? 0), {
    path: ['maximum'],
    error: 'must be more than the minimum',
  });

const names = (list: string): string[] => list.split(', ');

export const thresholdHeaders = (itemCodes: string[]): Record<string, string[]> => ({
  item: [...names('item, GTIN, EAN, UPC, EAN13, code EAN, article, product, produit'), ...itemCodes],
  location: names(
    'location, location id, location code, site, store, store number, warehouse, DC, ship to, plant, GLN, emplacement, magasin, entrepôt, dépôt, lieu, code site',
  ),
  partner: names('partner, customer, buyer, supplier, vendor, partenaire, client, acheteur, fournisseur'),
  minimum: names(
    'reorder point, minimum, min, ROP, reorder level, min stock, minimum stock, min qty, point de commande, seuil, stock minimum, stock min, stock mini, mini',
  ),
  maximum: names(
    'maximum, max, max stock, maximum stock, max qty, order up to, target stock, stock maximum, stock max, stock maxi, maxi',
  ),
  pack: names('pack, pack size, case pack, multiple, order multiple, colisage, PCB, conditionnement'),
  moq: names(
    'MOQ, minimum order, min order, minimum order quantity, min order qty, commande minimum, minimum de commande',
  ),
  safety: names('safety, safety stock, stock de sécurité'),
  lead: names('lead, lead time, lead days, lead time days, délai, délai jours, délai de livraison'),
  review: names('review, review days, review period, report days, report every, périodicité'),
  price: names('price, unit price, prix, prix unitaire'),
  currency: names('currency, devise'),
});
