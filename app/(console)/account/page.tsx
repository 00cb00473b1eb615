import { consolePage } from '@/app/console-page';
import { PasswordForm } from '@/components/admin/password-form';

export default consolePage({ path: '/account' }, ({ principal }) => <PasswordForm name={principal.name} />);
