import { currentPreferences } from '@/app/preferences';
import { Placeholder } from '@/components/ui/notice';
import { defineWords } from '@/server/words';

const words = defineWords({
  title: ['This link does not work', 'Ce lien ne fonctionne pas'],
  advice: [
    'It may have expired, or have been copied in part. Ask whoever sent it for a new one.',
    'Il a peut-être expiré, ou n’a pas été copié en entier. Demandez-en un nouveau à la personne qui vous l’a envoyé.',
  ],
});

export default async function DeadLink() {
  const t = words((await currentPreferences()).language);
  return (
    <main>
      <Placeholder page icon="clock" title={t('title')}>
        {t('advice')}
      </Placeholder>
    </main>
  );
}
