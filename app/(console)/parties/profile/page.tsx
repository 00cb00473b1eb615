import { notFound } from 'next/navigation';
import { z } from 'zod';
import { consolePage } from '@/app/console-page';
import { ChangeSide, RemoveProfile } from '@/components/parties/party-actions';
import { ProfileForm } from '@/components/parties/profile-form';
import { partyWords } from '@/components/parties/words';
import { Badge } from '@/components/ui/badge';
import { PageHeading } from '@/components/ui/layout';
import { text } from '@/server/api/validation';
import { destinationsOf } from '@/server/outbox/routes';
import { DEFAULT_PROFILE } from '@/server/processes/profile';
import { getPartner, shownProfile } from '@/server/queries/partners';

const filters = z.object({ identifier: text(200).optional() });

export default consolePage(
  { path: '/parties/profile', filters },
  async ({ services, principal, language, filters }) => {
    const t = partyWords(language);
    const partner = filters.identifier
      ? ((await getPartner(services, principal, filters.identifier)) ?? notFound())
      : undefined;
    const blank = {
      identifier: '',
      name: null,
      aliases: [],
      seen: [],
      version: 'new',
      profile: shownProfile(DEFAULT_PROFILE, principal),
    };
    return (
      <>
        <PageHeading
          title={partner ? (partner.name ?? partner.identifier) : t('new')}
          beside={partner?.ours && <Badge tone="running">{t('us')}</Badge>}
          subtitle={partner?.hasProfile === false && t('noProfile')}
        >
          {partner && <ChangeSide identifier={partner.identifier} name={partner.name} ours={partner.ours} />}
          {partner?.hasProfile && <RemoveProfile identifier={partner.identifier} version={partner.version} />}
        </PageHeading>
        <ProfileForm
          partner={partner ?? blank}
          destinationNames={[...destinationsOf(services.settings.current()).keys()]}
          timeZones={Intl.supportedValuesOf('timeZone')}
        />
      </>
    );
  },
);
