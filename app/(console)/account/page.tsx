import { consolePage } from '@/app/console-page';
import { PasswordForm } from '@/components/admin/password-form';
import { signInWords } from '@/components/shell/sign-in-words';
import { Placeholder } from '@/components/ui/notice';
import { issuerOf } from '@/server/auth/users';

export default consolePage({ path: '/account' }, async ({ services, principal: { name }, language }) => {
  const issuer = await issuerOf(services, name);
  if (!issuer) return <PasswordForm name={name} />;
  const t = signInWords(language);
  return (
    <Placeholder page icon="key" title={t('usesSso')}>
      {t('passwordAt', { issuer })}
    </Placeholder>
  );
});
