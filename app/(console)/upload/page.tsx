import { consolePage } from '@/app/console-page';
import { PageHeading } from '@/components/ui/layout';
import { UploadView } from '@/components/upload/upload-view';

export default consolePage({ path: '/upload', permission: 'send' }, () => (
  <>
    <PageHeading title="Upload" />
    <UploadView />
  </>
));
