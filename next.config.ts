import type { NextConfig } from 'next';

const securityHeaders = [
  {
    key: 'Content-Security-Policy',
    // Next starts a page with inline scripts, and Recharts sizes a chart with inline styles.
    value: [
      "default-src 'self'",
      "script-src 'self' 'unsafe-inline'",
      "style-src 'self' 'unsafe-inline'",
      "base-uri 'none'",
      "form-action 'self'",
      "frame-ancestors 'none'",
    ].join('; '),
  },
  { key: 'X-Content-Type-Options', value: 'nosniff' },
  { key: 'Referrer-Policy', value: 'same-origin' },
];

const config: NextConfig = {
  distDir: process.env.EDICYCLE_CONSOLE_DIR ?? '.next',
  poweredByHeader: false,
  agentRules: false,
  experimental: { agentUpgrade: false },
  // `npm run typecheck` checks the types. Next rewrites any tsconfig that does not extend another.
  typescript: { ignoreBuildErrors: true, tsconfigPath: 'tsconfig.console.json' },
  headers: async () => [{ source: '/((?!api/v1/).*)', headers: securityHeaders }],
};

export default config;
