// @ts-check
// Not TypeScript, for which Next would load its compiler into every server, and keep it there.

/** @type {import('next').NextConfig} */
const config = {
  distDir: process.env.EDICYCLE_CONSOLE_DIR ?? '.next',
  poweredByHeader: false,
  // Browsers ask for this address whenever a page's own icon is not yet there.
  rewrites: async () => [{ source: '/favicon.ico', destination: '/icon.svg' }],
  // A package that is left out of the bundle is reached by a link in the build, which `npm pack` would drop.
  transpilePackages: ['pg'],
  agentRules: false,
  // A share link's address is its secret.
  headers: async () => [
    {
      source: '/status/:token*',
      headers: [
        { key: 'Cache-Control', value: 'private, no-store' },
        { key: 'Referrer-Policy', value: 'no-referrer' },
        { key: 'X-Robots-Tag', value: 'noindex, nofollow, noarchive' },
      ],
    },
  ],
  experimental: {
    agentUpgrade: false,
    turbopackFileSystemCacheForBuild: false,
    turbopackSourceMaps: process.env.NODE_ENV !== 'production',
  },
  // `npm run typecheck` checks the types. Next rewrites any tsconfig that does not extend another.
  typescript: { ignoreBuildErrors: true, tsconfigPath: 'tsconfig.console.json' },
};

export default config;
