'use client';

import { resumePositionAction } from '@/app/(console)/stock/actions';
import { resolveEscalationAction } from '@/app/actions';
import type { StockDetails } from '@/server/processes/vmi/figures';
import { placeOf } from '@/server/processes/vmi/place';
import type { Threshold } from '@/server/processes/vmi/thresholds';
import { defineWords, say } from '@/server/words';
import type { Panel, PanelProps } from '../cycles/panels';
import { useFormat, useLanguage, useWords } from '../language';
import { useMay } from '../shell/providers';
import { ActionDialog } from '../ui/action-dialog';
import { Facts, Section } from '../ui/layout';
import { Link } from '../ui/link';
import { Callout } from '../ui/notice';
import { href } from '../url';
import { RiskBadge } from './risk-badge';
import { StockPast } from './stock-past';
import { stockWords } from './words';

const words = defineWords({
  position: ['Position', 'Position'],
  setThresholds: ['Set its thresholds', 'Définir ses seuils'],
  reason: ['Reason', 'Motif'],
  approve: ['Approve', 'Approuver'],
  approveTitle: ['Approve an order of {quantity}', 'Approuver une commande de {quantity}'],
  approveEffect: [
    'The order is written at once, for this quantity or for less if less is needed by now.',
    'La commande est émise aussitôt, pour cette quantité, ou pour moins si le besoin a baissé.',
  ],
  refuse: ['Refuse', 'Refuser'],
  refuseTitle: ['Refuse an order of {quantity}', 'Refuser une commande de {quantity}'],
  refuseEffect: [
    'Nothing is ordered. The question comes back when the thresholds change, or after a week if the stock is still low.',
    'Rien n’est commandé. La question revient si les seuils changent, ou après une semaine si le stock reste bas.',
  ],
  resume: ['Replenish again', 'Reprendre le réassort'],
  resumeEffect: [
    'It is ordered again when low, from its next count.',
    'Elle sera de nouveau commandée si besoin, dès son prochain comptage.',
  ],
});

const detailsOf = ({ cycle }: PanelProps) => cycle.details as StockDetails;

function Actions(props: PanelProps) {
  const t = useWords(words);
  return (
    useMay('resolve') &&
    detailsOf(props).risk === 'retired' && (
      <ActionDialog
        label={t('resume')}
        title={t('resume')}
        asks={t('reason')}
        seen={props.cycle.version}
        action={(reason, _, seen) => resumePositionAction({ cycle: props.cycle.id, reason, seen })}
      >
        {t('resumeEffect')}
      </ActionDialog>
    )
  );
}

function Alert(props: PanelProps) {
  const [t, format, language, mayDecide] = [useWords(words), useFormat(), useLanguage(), useMay('resolve')];
  const { approval, hindrance } = detailsOf(props);
  if (!approval) return hindrance && <Callout tone="late">{say(hindrance, language)}.</Callout>;
  const { reason, quantity: subject, question } = approval;
  const decisions = (['approve', 'refuse'] as const).map((decision) => (
    <ActionDialog
      key={decision}
      label={t(decision)}
      title={t(`${decision}Title`, { quantity: format.decimal(subject) })}
      primary={decision === 'approve'}
      asks={t('reason')}
      seen={props.cycle.version}
      action={(note, _, seen) =>
        resolveEscalationAction({ cycle: props.cycle.id, reason, subject, note, decision, seen })
      }
    >
      {t(`${decision}Effect`)}
    </ActionDialog>
  ));
  return (
    <Callout tone="late" action={mayDecide && decisions}>
      {say(question, language)}.
    </Callout>
  );
}

function Body(props: PanelProps) {
  const [t, own, format, mayEdit] = [useWords(stockWords), useWords(words), useFormat(), useMay('resolve')];
  const { cycle } = props;
  const details = detailsOf(props);
  const { unit, stock, countedOn, underWay, dailyDemand, daysOfCover } = details;
  const quantity = (value: string) => [format.decimal(value), unit].filter(Boolean).join(' ');
  const noted = (value: string, note: string) => (
    <>
      {value}
      <span className="block text-xs text-muted">{note}</span>
    </>
  );
  const sourced = (threshold?: Threshold, spell = quantity) =>
    threshold && noted(spell(threshold.value), t('source', { source: threshold.source }));
  const { items, location } = placeOf(cycle.key);
  const edit = mayEdit && (
    <Link href={href('/stock/thresholds', { q: items[0], location })} className="link">
      {own('setThresholds')}
    </Link>
  );
  return (
    <>
      <Section title={details.description ?? own('position')} aside={edit}>
        <Facts
          facts={{
            [t('situation')]: <RiskBadge risk={details.risk} />,
            [t('stock')]: stock && countedOn ? noted(quantity(stock), format.day(countedOn)) : t('unknown'),
            [t('underWay')]: quantity(underWay),
            [t('reorderPoint')]: sourced(details.reorderPoint) ?? t('unknown'),
            [t('maximum')]: sourced(details.maximum) ?? t('unknown'),
            [t('pack')]: sourced(details.pack),
            [t('lead')]: sourced(details.leadDays, (days) => t('days', { count: Number(days) })),
            [t('demand')]: dailyDemand && t('perDay', { quantity: format.decimal(Number(dailyDemand).toFixed(1)) }),
            [t('cover')]: daysOfCover !== null && t('days', { count: daysOfCover }),
          }}
        />
      </Section>
      <StockPast cycle={cycle.id} version={[details, cycle.links]} />
    </>
  );
}

export const stockPanel: Panel = {
  Actions,
  Alert,
  Body,
  onCancel: [
    'Nothing more is ordered or escalated for it until it is resumed. Its orders under way go on.',
    'Plus rien n’est commandé ni escaladé jusqu’à sa reprise. Ses commandes en cours se poursuivent.',
  ],
  alertsOf: ['large-order', 'first-order'],
  events: {
    'receive INVRPT': ['Stock report', 'Rapport de stock'],
    'set thresholds': ['Thresholds set', 'Seuils définis'],
    'order written': ['Order written', 'Commande émise'],
    'order progress': ['News of an order', 'Avancement d’une commande'],
    overdue: ['Found late', 'Retard constaté'],
    resume: ['Replenishment resumed', 'Réassort repris'],
  },
};
