import { NotFound } from '@/components/ui/dead-ends';

export default function UnknownAddress() {
  return (
    <main>
      <NotFound />
    </main>
  );
}
