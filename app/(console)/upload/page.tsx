import { consolePage } from '@/app/console-page';
import { PageHeading } from '@/components/ui/layout';
import { UploadView } from '@/components/upload/upload-view';
import { uploadWords } from '@/components/upload/words';

export default consolePage({ path: '/upload', permission: 'send' }, ({ language }) => (
  <>
    <PageHeading title={uploadWords(language)('title')} />
    <UploadView />
  </>
));
