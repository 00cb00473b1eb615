import type { ReactNode } from 'react';
import { Header } from '@/components/shell/header';
import { Providers } from '@/components/shell/providers';
import { Shortcuts } from '@/components/shell/shortcuts';
import { DropAnywhere } from '@/components/upload/drop-anywhere';
import { MAX_FILE_BYTES } from '@/server/intake/content';
import { currentPrincipal } from '../session';

export default async function ConsoleLayout({ children }: { children: ReactNode }) {
  const principal = await currentPrincipal();
  // The page sends the visitor to sign in, since only it knows where to return.
  if (!principal) return children;
  return (
    <Providers role={principal.role} renderedAt={Date.now()}>
      <DropAnywhere maxBytes={MAX_FILE_BYTES}>
        <a href="#content" className="button absolute -top-12 left-2 z-10 focus:top-2">
          Skip to the content
        </a>
        <Header name={principal.name} role={principal.role} />
        <main id="content" className="mx-auto flex max-w-7xl flex-col gap-5 px-4 pt-5 pb-12 sm:px-6">
          {children}
        </main>
        <Shortcuts />
      </DropAnywhere>
    </Providers>
  );
}
