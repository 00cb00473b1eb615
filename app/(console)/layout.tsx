import type { ReactNode } from 'react';
import { Frame } from '@/components/shell/frame';
import { Providers } from '@/components/shell/providers';
import { Shortcuts } from '@/components/shell/shortcuts';
import { DropAnywhere } from '@/components/upload/drop-anywhere';
import { MAX_FILE_BYTES } from '@/server/intake/content';
import { listViews } from '@/server/operations/saved-views';
import { currentServices } from '@/server/runtime/current';
import { currentPreferences } from '../preferences';
import { currentPrincipal } from '../session';

export default async function ConsoleLayout({ children }: { children: ReactNode }) {
  const principal = await currentPrincipal();
  // The page sends the visitor to sign in, since only it knows where to return.
  if (!principal) return children;
  const { name, role } = principal;
  const [views, preferences] = await Promise.all([listViews(currentServices(), principal), currentPreferences()]);
  return (
    <Providers role={role} renderedAt={Date.now()}>
      <DropAnywhere maxBytes={MAX_FILE_BYTES}>
        <Frame user={{ name, role }} views={views} preferences={preferences}>
          {children}
        </Frame>
        <Shortcuts />
      </DropAnywhere>
    </Providers>
  );
}
