import type { ReactNode } from 'react';
import type { AwaitedStep } from '@/server/processes/profile';
import type { Partner } from '@/server/queries/partners';
import { Choice, TextField, Tick } from '../reference/fields';
import { Section } from '../ui/layout';
import { DestinationFields } from './destination-fields';
import { STEP_WORDS } from './form-values';

export interface FieldsProps {
  partner: Pick<Partner, 'identifier' | 'name' | 'aliases' | 'seen' | 'version' | 'profile'>;
  destinationNames: string[];
  timeZones: string[];
}

const STEPS = Object.keys(STEP_WORDS) as AwaitedStep[];
const SILENT = {
  acknowledgment: 'Acknowledgments (997, CONTRL)',
  confirmation: 'Confirmations',
  shipment: 'Shipment notices',
  invoice: 'Invoices',
  payment: 'Remittances',
};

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
  const { identifier, aliases, seen, version, profile } = partner;
  const { deadlines, tolerances, delivers, destinations } = profile;
  const contacts = profile.contacts.map(({ name, email }) => (name ? `${name} <${email}>` : email));
  const alsoSeen = seen.length > 0 ? ` Also seen as ${seen.join(', ')}.` : '';
  return (
    <>
      <input type="hidden" name="version" value={version} />
      <input type="hidden" name="main" value={identifier} />
      <Group title="Who it is">
        {identifier ? (
          <Choice
            name="identifier"
            label="Main identifier"
            defaultValue={identifier}
            options={Object.fromEntries([identifier, ...aliases].map((each) => [each, each]))}
          />
        ) : (
          <TextField name="identifier" label="Main identifier" hint="As envelopes spell it (GS, ISA, UNB)" required />
        )}
        <TextField name="name" label="Name" defaultValue={profile.name ?? partner.name ?? ''} />
        <Choice
          name="language"
          label="Language of its mail"
          defaultValue={profile.language}
          options={{ en: 'English', fr: 'French' }}
        />
        <TextField
          name="aliases"
          label="Aliases"
          rows={3}
          defaultValue={aliases.join('\n')}
          hint={`One a line. Another party's identifier merges it into this one, for good.${alsoSeen}`}
        />
        <TextField
          name="contacts"
          label="Contacts"
          rows={3}
          defaultValue={contacts.join('\n')}
          hint="One a line, as Orders <orders@example.com>"
        />
      </Group>
      <Group title="Deadlines" aside="A date in the document comes first. Left empty, the process's own applies.">
        {STEPS.map((step) => (
          <fieldset
            key={step}
            aria-label={STEP_WORDS[step]}
            className="col-span-full grid grid-cols-2 gap-x-4 gap-y-2 sm:grid-cols-3"
          >
            <div className="max-sm:col-span-full">
              <TextField
                name={step}
                label={`${STEP_WORDS[step]} within`}
                inputMode="numeric"
                placeholder="Days"
                defaultValue={deadlines[step]?.days}
              />
            </div>
            <Choice
              name={`${step} business`}
              label="Counting"
              defaultValue={deadlines[step]?.businessDays ? 'yes' : 'no'}
              options={{ no: 'Calendar days', yes: 'Business days' }}
            />
            <Choice
              name={`${step} from`}
              label="From"
              defaultValue={deadlines[step]?.from}
              options={{ 'previous-step': 'The previous step', order: 'The order' }}
            />
          </fieldset>
        ))}
        <TextField
          name="timeZone"
          label="Time zone"
          list="time-zones"
          defaultValue={profile.timeZone}
          hint="Such as Europe/Paris"
        />
        <datalist id="time-zones">
          {timeZones.map((zone) => (
            <option key={zone} value={zone} />
          ))}
        </datalist>
        <TextField
          name="holidays"
          label="Holidays"
          rows={2}
          defaultValue={profile.holidays.join(', ')}
          hint="Such as 2027-12-25. They are not business days."
        />
      </Group>
      <Group title="Orders and invoices">
        <TextField name="price" label="Price tolerance, %" inputMode="decimal" defaultValue={tolerances.price} />
        <TextField
          name="quantity"
          label="Quantity tolerance, %"
          inputMode="decimal"
          defaultValue={tolerances.quantity}
        />
        <TextField
          name="charges"
          label="Charges allowed, %"
          inputMode="decimal"
          defaultValue={tolerances.charges}
          hint="Freight and the like, as a share of an invoice's goods"
        />
        <TextField
          name="chargeItems"
          label="Invoice lines that are charges"
          rows={2}
          defaultValue={profile.chargeItems.join('\n')}
          hint="One code or name a line, such as FREIGHT"
        />
        <Choice
          name="invoiceStatuses"
          label="Statuses of e-invoices"
          defaultValue={profile.invoiceStatuses}
          options={{ automatic: 'As each invoice says', cdar: 'French (CDAR)', peppol: 'Peppol', none: 'None' }}
        />
        <TextField
          name="resends"
          label="Resends of an unacknowledged order"
          inputMode="numeric"
          defaultValue={profile.resends}
          hint="0 to 10, an hour apart. A resend can become a second order."
        />
        <Ticks legend="It never sends">
          {(['acknowledgment', ...STEPS] as const).map((step) => (
            <Tick
              key={step}
              name="neverSends"
              value={step}
              label={SILENT[step]}
              defaultChecked={profile.neverSends.includes(step)}
            />
          ))}
        </Ticks>
        <Ticks legend="Rules">
          <Tick
            name="shortShipmentEnds"
            label="A short shipment ends the order"
            defaultChecked={profile.shortShipmentEnds}
          />
          <Tick
            name="awaitsGoodsReceipt"
            label="Invoices wait for our goods receipt"
            defaultChecked={profile.awaitsGoodsReceipt}
          />
          <Tick name="allRules" label="Hold EDI invoices to all of EN 16931" defaultChecked={profile.allRules} />
        </Ticks>
        <Ticks legend="After the last escalation, cancel">
          <Tick
            name="cancelWhenLate"
            value="confirmation"
            label="An unconfirmed order"
            defaultChecked={profile.cancelWhenLate.includes('confirmation')}
          />
          <Tick
            name="cancelWhenLate"
            value="shipment"
            label="An unshipped order"
            defaultChecked={profile.cancelWhenLate.includes('shipment')}
          />
        </Ticks>
      </Group>
      <Group title="What we deliver" aside={destinations ? undefined : 'Only admins see and set destinations.'}>
        <Choice
          name="rejections"
          label="Rejections"
          defaultValue={delivers.rejections}
          options={{ never: 'Never', 'after-confirmation': 'After an operator confirms', 'at-once': 'At once' }}
        />
        <Ticks legend="Also">
          <Tick name="acknowledgments" label="Our acknowledgments" defaultChecked={delivers.acknowledgments} />
          <Tick name="statuses" label="The statuses of its e-invoices" defaultChecked={delivers.statuses} />
          <Tick name="reminders" label="Reminders, by mail to its contacts" defaultChecked={delivers.reminders} />
        </Ticks>
        {destinations && <DestinationFields destinations={destinations} names={destinationNames} />}
      </Group>
    </>
  );
}
