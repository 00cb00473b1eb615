'use client';

import type { Delivery } from '@/server/queries/deliveries';
import type { Page } from '@/server/queries/views';
import type { Snapshot } from '../live/api';
import { useLive } from '../live/use-live';
import { Section } from '../ui/layout';
import { Link } from '../ui/link';
import { href } from '../url';
import { DeliveryTable } from './delivery-table';

export function CycleDeliveries({ cycle, snapshot }: { cycle: string; snapshot: Snapshot<Page<Delivery>> }) {
  const { items, next } = useLive(snapshot).data;
  return (
    items.length > 0 && (
      <Section title="Deliveries" aside={next && <Link href={href('/deliveries', { cycle })}>Show all</Link>}>
        <DeliveryTable deliveries={items} ofOneCycle />
      </Section>
    )
  );
}
