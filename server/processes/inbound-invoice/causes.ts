// Why an invoice stands where it does. Its history keeps the findings in English, so the French is made from that.
import type { Phrase } from '../../words';
import { inFrench } from '../decimal';
import { type Finding, inWords } from './invoice';

type Translation = [english: RegExp, french: (...parts: string[]) => string];

const price = (words: string) => words.replace(/\d+\.\d+/g, inFrench).replace(' per ', ' par ');
const LIMITS: Record<string, string> = {
  agreed: 'convenus',
  'shipped so far': 'expédiés à ce jour',
  'received so far': 'reçus à ce jour',
};

const TRANSLATIONS: Translation[] = [
  [/^Order (.+) is not known yet$/, (key) => `La commande ${key} n’est pas encore connue`],
  [/^Order (.+) is cancelled$/, (key) => `La commande ${key} est annulée`],
  [/^Order (.+?), (.+)$/, (key, rest) => `Commande ${key}, ${translated(rest)}`],
  [/^The shipment that it cites is not known yet$/, () => 'La livraison citée n’est pas encore connue'],
  [/^the supplier refused the order$/i, () => 'le fournisseur a refusé la commande'],
  [/^nothing is shipped yet$/i, () => 'rien n’est encore expédié'],
  [/^it is in (\S+), and the order in (\S+)$/i, (own, order) => `la facture est en ${own} et la commande en ${order}`],
  [
    /^(.+: )?(\S+) invoiced in all( before tax)?, and (\S+) (agreed|shipped so far|received so far)$/,
    (item, billed, net, limit, what) =>
      `${item.replace(/: $/, '\u00a0: ')}${inFrench(billed)}${net && ' HT'} facturés au total, pour ${inFrench(limit)} ${LIMITS[what]}`,
  ],
  [
    /^(.+): invoiced at (.+), and ordered at (.+)$/,
    (item, billed, agreed) => `${item}\u00a0: facturé ${price(billed)}, mais commandé à ${price(agreed)}`,
  ],
  [/^(.+): the order has no such line$/, (item) => `${item}\u00a0: cette ligne n’est pas dans la commande`],
  [
    /^(.+): (\S+) cannot be compared with the order's (\S+)$/,
    (item, unit, ordered) => `${item}\u00a0: l’unité ${unit} n’est pas comparable à celle de la commande (${ordered})`,
  ],
  [
    /^The supplier has already sent an invoice with this number$/,
    () => 'Le fournisseur a déjà envoyé une facture portant ce numéro',
  ],
  [
    /^It is a credit note for (\S+), so its sign/,
    (total) => `C’est un avoir de ${inFrench(total)}, dont le signe a peut-être été donné deux fois`,
  ],
  [/^Supplier (.+) is not in the reference data$/, (name) => `Le fournisseur ${name} est absent du référentiel`],
  [
    /^Item (.+), on line (\d+), is not in the reference data$/,
    (item, line) => `L’article ${item}, ligne ${line}, est absent du référentiel`,
  ],
  [
    /^The total is (\S+), but (?:the lines add up to|.+ makes it) (-?[\d.]*\d)/,
    (stated, reckoned) =>
      `Le total indiqué est de ${inFrench(stated)}, alors que le détail donne ${inFrench(reckoned)}`,
  ],
  [
    /^(\w+) gives "(\w*)" as the number of segments, but the \w+ has (\d+)/,
    (tag, stated, count) => `Le segment ${tag} annonce ${stated} segments, alors que le message en compte ${count}`,
  ],
  [/^No reason was given$/, () => 'Aucun motif n’a été donné'],
  [/^Cancelled by the supplier$/, () => 'Annulation par le fournisseur'],
  [/^Replaced by (.+)$/, (successor) => `Remplacement par ${successor.replace(/^invoice /, 'la facture ')}`],
  [/^Rejected for good: (.+)$/s, (reason) => `Rejet définitif\u00a0: ${reason}`],
];

/** What a reader, a rule or a service said is quoted as it is. */
function translated(english: string): string {
  for (const [pattern, french] of TRANSLATIONS) {
    const parts = pattern.exec(english);
    if (parts) return french(...parts.slice(1).map((part) => part ?? ''));
  }
  return `Motif\u00a0: «\u00a0${english.replace(/\.$/, '')}\u00a0»`;
}

export const endingInWords = (ending: string): Phrase => [ending, translated(ending)];

export function causeOf(findings: Finding[]): Phrase | null {
  if (findings.length === 0) return null;
  const named = findings.slice(0, 3).map(({ message }) => translated(message));
  const more = findings.length - named.length;
  return [inWords(findings), named.join('\u00a0; ') + (more > 0 ? ` (et ${more} de plus)` : '')];
}
