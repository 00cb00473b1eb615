import { Link } from './link';
import { Placeholder } from './notice';

export function NoMatch({ title, path }: { title: string; path: string }) {
  const clear = (
    <Link href={path} className="button">
      Clear the filters
    </Link>
  );
  return <Placeholder icon="search" title={title} action={clear} />;
}
