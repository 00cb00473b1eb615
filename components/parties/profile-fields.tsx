import type { ReactNode } from 'react';
import type { Partner } from '@/server/queries/partners';
import { useWords } from '../language';
import { Choice, TextField, Tick } from '../reference/fields';
import { Section } from '../ui/layout';
import { DestinationFields } from './destination-fields';
import { STEPS } from './form-values';
import { partyWords } from './words';

export interface FieldsProps {
  partner: Pick<Partner, 'identifier' | 'name' | 'aliases' | 'seen' | 'version' | 'profile'>;
  destinationNames: string[];
  timeZones: string[];
}

function Group({ title, aside, children }: { title: string; aside?: string; children: ReactNode }) {
  return (
    <Section title={title} aside={aside}>
      <div className="grid gap-4 p-4 sm:grid-cols-3">{children}</div>
    </Section>
  );
}

function Ticks({ legend, children }: { legend: string; children: ReactNode }) {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-medium">{legend}</legend>
      {children}
    </fieldset>
  );
}

export function ProfileFields({ partner, destinationNames, timeZones }: FieldsProps) {
  const t = useWords(partyWords);
  const { identifier, aliases, seen, version, profile } = partner;
  const { deadlines, tolerances, delivers, destinations } = profile;
  const contacts = profile.contacts.map(({ name, email }) => (name ? `${name} <${email}>` : email));
  const alsoSeen = seen.length > 0 ? ` ${t('alsoSeenAs', { names: seen.join(', ') })}` : '';
  return (
    <>
      <input type="hidden" name="version" value={version} />
      <input type="hidden" name="main" value={identifier} />
      <Group title={t('who')}>
        {identifier ? (
          <Choice
            name="identifier"
            label={t('main')}
            defaultValue={identifier}
            options={Object.fromEntries([identifier, ...aliases].map((each) => [each, each]))}
          />
        ) : (
          <TextField name="identifier" label={t('main')} hint={t('mainHint')} required />
        )}
        <TextField name="name" label={t('name')} defaultValue={profile.name ?? partner.name ?? ''} />
        <Choice
          name="language"
          label={t('language')}
          defaultValue={profile.language}
          options={{ en: t('english'), fr: t('french') }}
        />
        <TextField
          name="aliases"
          label={t('aliases')}
          rows={3}
          defaultValue={aliases.join('\n')}
          hint={t('aliasesHint') + alsoSeen}
        />
        <TextField
          name="contacts"
          label={t('contacts')}
          rows={3}
          defaultValue={contacts.join('\n')}
          hint={t('contactsHint', { example: 'Orders <orders@example.com>' })}
        />
      </Group>
      <Group title={t('deadlines')} aside={t('deadlinesHint')}>
        {STEPS.map((step) => (
          <fieldset
            key={step}
            aria-label={t('step', { step })}
            className="col-span-full grid grid-cols-2 gap-x-4 gap-y-2 sm:grid-cols-3"
          >
            <div className="max-sm:col-span-full">
              <TextField
                name={step}
                label={t('within', { step: t('step', { step }) })}
                inputMode="numeric"
                placeholder={t('days')}
                defaultValue={deadlines[step]?.days}
              />
            </div>
            <Choice
              name={`${step} business`}
              label={t('counting')}
              defaultValue={deadlines[step]?.businessDays ? 'yes' : 'no'}
              options={{ no: t('calendarDays'), yes: t('businessDays') }}
            />
            <Choice
              name={`${step} from`}
              label={t('from')}
              defaultValue={deadlines[step]?.from}
              options={{ 'previous-step': t('previous'), order: t('order') }}
            />
          </fieldset>
        ))}
        <TextField
          name="timeZone"
          label={t('zone')}
          list="time-zones"
          defaultValue={profile.timeZone}
          hint={t('zoneHint')}
        />
        <datalist id="time-zones">
          {timeZones.map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
        <TextField
          name="holidays"
          label={t('holidays')}
          rows={2}
          defaultValue={profile.holidays.join(', ')}
          hint={t('holidaysHint')}
        />
      </Group>
      <Group title={t('orders')}>
        <TextField name="price" label={t('price')} inputMode="decimal" defaultValue={tolerances.price} />
        <TextField name="quantity" label={t('quantity')} inputMode="decimal" defaultValue={tolerances.quantity} />
        <TextField
          name="charges"
          label={t('charges')}
          inputMode="decimal"
          defaultValue={tolerances.charges}
          hint={t('chargesHint')}
        />
        <TextField
          name="chargeItems"
          label={t('chargeItems')}
          rows={2}
          defaultValue={profile.chargeItems.join('\n')}
          hint={t('chargeItemsHint')}
        />
        <Choice
          name="invoiceStatuses"
          label={t('statusFormat')}
          defaultValue={profile.invoiceStatuses}
          options={{ automatic: t('automatic'), cdar: t('cdar'), peppol: 'Peppol', none: t('noStatus') }}
        />
        <TextField
          name="resends"
          label={t('resends')}
          inputMode="numeric"
          defaultValue={profile.resends}
          hint={t('resendsHint')}
        />
        <Ticks legend={t('neverSends')}>
          {(['acknowledgment', ...STEPS] as const).map((step) => (
            <Tick
              key={step}
              name="neverSends"
              value={step}
              label={t('silent', { step })}
              defaultChecked={profile.neverSends.includes(step)}
            />
          ))}
        </Ticks>
        <Ticks legend={t('rules')}>
          <Tick name="shortShipmentEnds" label={t('shortEnds')} defaultChecked={profile.shortShipmentEnds} />
          <Tick name="awaitsGoodsReceipt" label={t('awaitsReceipt')} defaultChecked={profile.awaitsGoodsReceipt} />
          <Tick name="allRules" label={t('allRules')} defaultChecked={profile.allRules} />
        </Ticks>
        <Ticks legend={t('cancelWhenLate')}>
          <Tick
            name="cancelWhenLate"
            value="confirmation"
            label={t('unconfirmed')}
            defaultChecked={profile.cancelWhenLate.includes('confirmation')}
          />
          <Tick
            name="cancelWhenLate"
            value="shipment"
            label={t('unshipped')}
            defaultChecked={profile.cancelWhenLate.includes('shipment')}
          />
        </Ticks>
      </Group>
      <Group title={t('delivers')} aside={destinations ? undefined : t('adminsOnly')}>
        <Choice
          name="rejections"
          label={t('rejections')}
          defaultValue={delivers.rejections}
          options={{ never: t('never'), 'after-confirmation': t('afterConfirmation'), 'at-once': t('atOnce') }}
        />
        <Ticks legend={t('also')}>
          <Tick name="acknowledgments" label={t('acknowledgments')} defaultChecked={delivers.acknowledgments} />
          <Tick name="statuses" label={t('statuses')} defaultChecked={delivers.statuses} />
          <Tick name="reminders" label={t('reminders')} defaultChecked={delivers.reminders} />
        </Ticks>
        {destinations && <DestinationFields destinations={destinations} names={destinationNames} />}
      </Group>
    </>
  );
}
