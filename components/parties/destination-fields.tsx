'use client';

import { useState } from 'react';
import type { ShownProfile } from '@/server/queries/partners';
import { useWords } from '../language';
import { TextField, Tick } from '../reference/fields';
import { partyWords } from './words';

/** `names` are those of the settings. */
export function DestinationFields({
  destinations,
  names,
}: Required<Pick<ShownProfile, 'destinations'>> & { names: string[] }) {
  const t = useWords(partyWords);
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
          label={t('deliverTo', { name })}
          defaultChecked={chosen.includes(name)}
        />
      ))}
      {webhooks.map((webhook, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: rows are only ever added at the end
        <div key={index}>
          <TextField
            name="webhook"
            label={t('webhook', { number: index + 1 })}
            hint={t('webhookHint')}
            defaultValue={webhook}
          />
          {webhook ? (
            <Tick name="newSecret" value={index} label={t('newSecret')} />
          ) : (
            <input type="hidden" name="newSecret" value={index} />
          )}
        </div>
      ))}
      <button type="button" className="button justify-self-start" onClick={() => setWebhooks([...webhooks, ''])}>
        {t('addWebhook')}
      </button>
    </div>
  );
}
