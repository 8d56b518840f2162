import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PageRenderer } from '#contracts/page-data';

/** The web app's build. */
export interface WebApp {
  root: string;
  /** Without it, pages are sent empty and the app fills them. */
  render?: PageRenderer;
}

/** What the build wrote about itself, in build.json. */
export interface BuildFacts {
  /** The files of every rider screen and language. */
  offlineFiles: string[];
  /** By name, what a page needs beyond the first chunk. */
  pages: Partial<Record<string, { scripts: string[]; styles: string[] }>>;
}

export interface BuiltApp extends BuildFacts {
  page: string;
  serviceWorker: string;
  /** By address, the text of each style sheet that a page may need at first paint. */
  styles: ReadonlyMap<string, string>;
}

export const STYLE_LINK = /<link rel="stylesheet"[^>]* href="([^"]+)">/g;

export async function readBuiltApp(root: string): Promise<BuiltApp> {
  const read = (file: string): Promise<string> => readFile(join(root, file), 'utf8');
  const [page, serviceWorker, json] = await Promise.all(['index.html', 'service-worker.js', 'build.json'].map(read));
  const facts = JSON.parse(json) as BuildFacts;
  const sheets = [
    ...Array.from(page.matchAll(STYLE_LINK), ([, href]) => href),
    ...Object.values(facts.pages).flatMap((own) => own?.styles ?? []),
  ];
  const styles = new Map(await Promise.all(sheets.map(async (href) => [href, await read(href)] as const)));
  return { ...facts, page, serviceWorker, styles };
}
