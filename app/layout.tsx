import type { ReactNode } from 'react';
import { LanguageProvider } from '@/components/language';
import { currentPreferences } from './preferences';
import '@fontsource-variable/inter';
import './globals.css';

// Every page reads the services of the running process, which a build does not have.
export const dynamic = 'force-dynamic';

export default async function RootLayout({ children }: { children: ReactNode }) {
  const { language, theme, density } = await currentPreferences();
  return (
    <html lang={language} data-theme={theme} data-density={density}>
      <body>
        <LanguageProvider language={language}>{children}</LanguageProvider>
      </body>
    </html>
  );
}
