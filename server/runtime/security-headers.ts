import { randomBytes } from 'node:crypto';

/** For one response: each has a nonce of its own. */
export function securityHeaders({ dev, secure }: { dev: boolean; secure: boolean }): Map<string, string> {
  const policy = [
    "default-src 'self'",
    // Next's development mode evaluates code.
    `script-src 'self' 'nonce-${randomBytes(16).toString('base64')}'${dev ? " 'unsafe-eval'" : ''}`,
    // Charts and diagrams are drawn with style attributes, which take no nonce.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  const headers = new Map([
    ['Content-Security-Policy', policy.join('; ')],
    ['Cross-Origin-Opener-Policy', 'same-origin'],
    ['Cross-Origin-Resource-Policy', 'same-origin'],
    ['Permissions-Policy', 'camera=(), geolocation=(), microphone=()'],
    ['Referrer-Policy', 'same-origin'],
    ['X-Content-Type-Options', 'nosniff'],
    ['X-Frame-Options', 'DENY'],
  ]);
  return secure ? headers.set('Strict-Transport-Security', 'max-age=31536000') : headers;
}
