import type { ReactNode } from 'react';
import './globals.css';

// Every page reads the services of the running process, which a build does not have.
export const dynamic = 'force-dynamic';

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
