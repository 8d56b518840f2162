import { createHash } from 'node:crypto';
import type { Release } from '#contracts/page-data';
import type { BuiltApp } from './built-app';

export const SHELL_PATH = '/app-shell';

/** The edition is in the shell, so a change of settings reaches installed apps as a new release does. */
export function releaseOf({ offlineFiles, serviceWorker }: BuiltApp, shell: string, pages: readonly string[]): Release {
  const id = createHash('sha256')
    .update(JSON.stringify([shell, offlineFiles, serviceWorker]))
    .digest('hex')
    .slice(0, 16);
  return {
    id,
    shell: `${SHELL_PATH}?release=${id}`,
    files: [...offlineFiles, '/manifest.webmanifest'],
    pages: pages.map((page) => `^${page.replace(/:\w+/g, '[^/]+')}/?$`),
  };
}
