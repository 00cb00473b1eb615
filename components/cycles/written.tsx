import type { WrittenView } from '@/server/queries/views';
import { defineWords } from '@/server/words';
import { deliveryWords, STATUS_TONES } from '../deliveries/words';
import { useWords } from '../language';
import { Badge } from '../ui/badge';

const words = defineWords({
  undelivered: ['Not delivered', 'Non remis'],
  test: ['Test traffic', 'Trafic de test'],
  backfill: ['It comes of a past file', 'Issu d’un fichier ancien'],
  nowhere: ['No destination has taken it', 'Aucune destination ne l’a pris'],
});

export function DeliveredTo({ destination, status }: WrittenView['deliveries'][number]) {
  return (
    <span className="inline-flex flex-wrap gap-x-1.5 text-muted">
      <Badge tone={STATUS_TONES[status]}>{useWords(deliveryWords)(status)}</Badge> {destination}
    </span>
  );
}

interface DeliveryStatusProps {
  written: Pick<WrittenView, 'deliveries' | 'backfill'>;
  test: boolean;
}

/** What became of a document that we wrote. */
export function DeliveryStatus({ written: { deliveries, backfill }, test }: DeliveryStatusProps) {
  const t = useWords(words);
  if (deliveries.length > 0) return deliveries.map((each) => <DeliveredTo key={each.destination} {...each} />);
  return (
    <span className="inline-flex flex-wrap gap-x-1.5 text-muted">
      <Badge tone="plain">{t('undelivered')}</Badge> {t(test ? 'test' : backfill ? 'backfill' : 'nowhere')}
    </span>
  );
}
