'use client';

import { useState } from 'react';
import type { ShownProfile } from '@/server/queries/partners';
import { TextField, Tick } from '../reference/fields';

/** `names` are those of the settings. */
export function DestinationFields({
  destinations,
  names,
}: Required<Pick<ShownProfile, 'destinations'>> & { names: string[] }) {
  const chosen = destinations.flatMap((each) => ('name' in each ? each.name : []));
  const stored = destinations.flatMap((each) => ('webhook' in each ? each.webhook : []));
  const [webhooks, setWebhooks] = useState(stored);
  return (
    <div className="col-span-full grid gap-3">
      {[...new Set([...names, ...chosen])].map((name) => (
        <Tick
          key={name}
          name="destination"
          value={name}
          label={`Deliver to ${name}`}
          defaultChecked={chosen.includes(name)}
        />
      ))}
      {webhooks.map((webhook, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: rows are only ever added at the end
        <div key={index}>
          <TextField
            name="webhook"
            label={`Webhook ${index + 1}`}
            hint="An http or https address. Empty it to remove the webhook."
            defaultValue={webhook}
          />
          {webhook ? (
            <Tick name="newSecret" value={index} label="Give it a new secret" />
          ) : (
            <input type="hidden" name="newSecret" value={index} />
          )}
        </div>
      ))}
      <button type="button" className="button justify-self-start" onClick={() => setWebhooks([...webhooks, ''])}>
        Add a webhook
      </button>
    </div>
  );
}
