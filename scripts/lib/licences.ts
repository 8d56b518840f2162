import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

export const LICENCES_FILE = 'third-party-licences.txt';

const PACKAGE_FOLDER = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/;

function packagesIn(bundle: Rolldown.OutputBundle): string[] {
  return Object.values(bundle)
    .flatMap((file) => (file.type === 'chunk' ? file.moduleIds : file.originalFileNames))
    .flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll('\\', '/'))?.[0] ?? []);
}

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json')) as Partial<Record<string, string>>;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => read(file.name));
  const heading = [name, version, license && `(${license})`].filter(Boolean).join(' ');
  return [`==== ${heading}`, ...texts].join('\n\n');
}

/** Vite's own `build.license` leaves out fonts, and whatever only a worker uses. */
const inWorkers = new Set<string>();

export const noteWorkerLicences = (): Plugin => ({
  name: 'note-worker-licences',
  generateBundle(_, bundle) {
    for (const folder of packagesIn(bundle)) inWorkers.add(folder);
  },
});

/** Each part of the build carries the licences of the libraries inside it. */
export const writeLicences: Plugin = {
  name: 'write-licences',
  generateBundle(_, bundle) {
    const folders = new Set([...packagesIn(bundle), ...(this.environment.name === 'client' ? inWorkers : [])]);
    const notices = [...new Set([...folders].map(noticeOf))].sort();
    this.emitFile({ type: 'asset', fileName: LICENCES_FILE, source: `${notices.join('\n\n\n')}\n` });
  },
};
