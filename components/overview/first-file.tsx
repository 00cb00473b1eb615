import { loadExamplesAction } from '@/app/actions';
import { useMay } from '../shell/providers';
import { Link } from '../ui/link';
import { Failure, Placeholder } from '../ui/notice';
import { useAction } from '../ui/use-action';

const OTHER_WAYS = {
  'From a terminal': 'npx edicycle ingest FILE_OR_FOLDER',
  'From a program, with a token': 'POST /api/v1/interchanges',
};

export function FirstFile() {
  const maySend = useMay('send');
  const { run, pending, failure } = useAction();
  const actions = (
    <>
      <button
        type="button"
        className="button button-primary"
        disabled={pending}
        onClick={() => run(loadExamplesAction)}
      >
        {pending ? 'Loading the examples…' : 'Load the examples'}
      </button>
      <Link href="/upload" className="button">
        Choose your own files
      </Link>
      <Failure message={failure} />
    </>
  );
  return (
    <div className="card">
      <Placeholder icon="upload" tone="running" title="No cycles yet" action={maySend && actions}>
        {maySend
          ? 'Drop an X12 850 or an EDIFACT ORDERS anywhere on this page to start one. The examples are two invented orders, one in each standard, from order to payment.'
          : 'A cycle starts when its order arrives, as an X12 850 or an EDIFACT ORDERS. An operator or an admin can send one.'}
      </Placeholder>
      <dl className="flex flex-wrap justify-center gap-x-16 gap-y-3 border-t px-4 py-4 text-center">
        {Object.entries(OTHER_WAYS).map(([way, command]) => (
          <div key={way}>
            <dt className="text-xs text-muted">{way}</dt>
            <dd className="reference mt-0.5">{command}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
