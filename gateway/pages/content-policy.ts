import { createHash } from 'node:crypto';
import type { EditionConfig } from '#contracts/edition';
import { serviceSources } from '../site-services';

/** A tile address may spread over subdomains with {s}. */
const originOf = (url: string): string =>
  new URL(url.replace('{s}', 'any-subdomain')).origin.replace('any-subdomain', '*');

/** The page can reach this gateway, and nothing else unless the settings name it. */
export function contentPolicyOf(
  { tiles, posters, site }: EditionConfig,
  accountOrigins: readonly string[] = [],
  page = '',
): string {
  const sources = {
    'default-src': [],
    'script-src': Array.from(
      page.matchAll(/<script>(.*?)<\/script>/gs),
      ([, code]) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
    ),
    'connect-src': accountOrigins,
    // The toast and map libraries write styles into the page.
    'style-src': ["'unsafe-inline'"],
    'img-src': ['data:', ...(tiles ? [originOf(tiles.url)] : [])],
    'frame-src': posters.flatMap(({ externalUrl }) => (externalUrl === undefined ? [] : originOf(externalUrl))),
  };
  const directives = Object.entries(sources).map(([name, allowed]) =>
    [name, "'self'", ...new Set([...allowed, ...serviceSources(site, name)])].join(' '),
  );
  return [...directives, "base-uri 'none'", "object-src 'none'", "frame-ancestors 'self'"].join('; ');
}
