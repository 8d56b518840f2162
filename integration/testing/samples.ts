// What releases have stored, which every later one must open. docs/stored-formats.md says how to add one.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const samplePath = (name) => fileURLToPath(new URL(`../samples/${name}`, import.meta.url));
export const sampleBytes = (name) => new Uint8Array(readFileSync(samplePath(name)));
export const sampleText = (name) => readFileSync(samplePath(name), 'utf8');

/** The versions of a format that have a sample, from the oldest. */
export const versionsOf = (format) =>
  (existsSync(samplePath(format)) ? readdirSync(samplePath(format)) : [])
    .flatMap((name) => /^v(\d+)/.exec(name)?.[1] ?? [])
    .map(Number)
    .sort((a, b) => a - b);

export const SAMPLED_SLICES = readdirSync(samplePath('device')).filter((name) => !name.startsWith('.'));

/** The storage of a device that has this version of each slice, or the last one before it. */
export const sampleStorage = (version) =>
  Object.fromEntries(
    SAMPLED_SLICES.map((slice) => {
      const own = versionsOf(`device/${slice}`).findLast((sampled) => sampled <= version);
      return [`yallega:city:${slice}`, sampleText(`device/${slice}/v${own}.json`)];
    }),
  );
