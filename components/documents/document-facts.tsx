import type { DocumentDetail } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { CycleLinks } from '../cycles/cycle-links';
import { useFormat, useLanguage, useWords } from '../language';
import { Timestamp } from '../time/timestamp';
import { Facts } from '../ui/layout';
import { Link } from '../ui/link';
import { href } from '../url';
import { NamedParty } from './named-party';
import { Acknowledgment } from './status';
import { documentWords, termWords } from './words';

const words = defineWords({
  buyer: ['Buyer', 'Acheteur'],
  supplier: ['Supplier', 'Fournisseur'],
  purpose: ['Purpose', 'Objet'],
  response: ['Response', 'Réponse'],
  nature: ['Nature', 'Nature'],
  net: ['Before tax', 'Montant HT'],
  tax: ['Tax', 'Taxes'],
  due: ['Due', 'Échéance'],
  cites: ['Cites', 'Cite'],
  cycle: ['Cycle', 'Cycle'],
  controls: ['Control numbers', 'Numéros de contrôle'],
  file: ['File', 'Fichier'],
});

const MOST_CITED = 20;

export function DocumentFacts({ document }: { document: DocumentDetail }) {
  const [t, shared, format, language] = [useWords(words), useWords(documentWords), useFormat(), useLanguage()];
  const { model, orderNumbers, cycles, sender, receiver, senderName, receiverName, currency } = document;
  const invoice = model.kind === 'invoice' ? model : undefined;
  const money = (amount?: string | null) => amount && format.money(amount, currency);
  /** The body's party, where the envelope has not named it already. */
  const other = (party: DocumentDetail['model']['buyer']) => {
    const named = party?.name ?? party?.identifiers[0];
    return ![sender, receiver, senderName, receiverName].includes(named ?? null) && named;
  };
  const facts = {
    [shared('from')]: sender && <NamedParty identifier={sender} name={senderName} />,
    [shared('to')]: receiver && <NamedParty identifier={receiver} name={receiverName} />,
    [t('buyer')]: other(model.buyer),
    [t('supplier')]: other(model.supplier),
    [shared('dated')]: document.date && format.day(document.date),
    [shared('received')]: <Timestamp at={document.receivedAt} />,
    [t('purpose')]: model.purpose !== 'original' && termWords(model.purpose, language),
    [t('response')]: model.kind === 'order-response' && termWords(model.answer, language),
    [t('nature')]: invoice && invoice.nature !== 'invoice' && termWords(invoice.nature, language),
    [t('net')]: money(invoice?.amounts?.net),
    [t('tax')]: money(invoice?.amounts?.tax),
    [shared('total')]: money(model.kind === 'cart' ? model.cartTotal : document.total),
    [t('due')]: invoice?.dueDate && format.day(invoice.dueDate),
    [t('cites')]: orderNumbers.length > 0 && (
      <span className="reference flex flex-wrap gap-x-3">
        {orderNumbers.slice(0, MOST_CITED).map((q) => (
          <Link key={q} href={href('/search', { q })}>
            {q}
          </Link>
        ))}
        {orderNumbers.length > MOST_CITED && '…'}
      </span>
    ),
    [t('cycle')]: cycles.length > 0 && <CycleLinks ids={cycles} />,
    [shared('answer')]: document.answer && <Acknowledgment answer={document.answer} />,
    [t('controls')]: [model.interchange?.control, model.group?.control, model.control].filter(Boolean).join(' / '),
    [t('file')]: <Link href={`/files/${document.interchange}`}>{document.fileName ?? shared('unnamed')}</Link>,
  };
  return (
    <div className="sm:*:grid sm:*:grid-cols-3 sm:*:gap-x-6 [&_dd>.reference.text-muted]:block">
      <Facts facts={facts} />
    </div>
  );
}
