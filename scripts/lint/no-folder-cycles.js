// Two files may be free of cycles while their folders still import each other, which this forbids.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../lib/run.js';
import { MAY_IMPORT } from './allowed-imports.js';
import { importRule, targetOf } from './imports.js';

const SOURCE = /^(?!.*(\.test\.|\/testing\/)).*\.tsx?$/;

/**
 * The two siblings, files or folders, that an import goes between. Undefined if it is not of code.
 * @type {(file: string, base: string) => string[] | undefined}
 */
function siblingsOf(file, base) {
  const target = ['.ts', '.tsx', '/index.ts'].map((end) => base + end).find((path) => existsSync(join(ROOT, path)));
  if (target === undefined) return undefined;
  const paths = [file, target].map((path) => path.split('/'));
  const depth = paths[0].findIndex((part, at) => part !== paths[1][at]);
  return paths.map((parts) => parts.slice(0, depth + 1).join('/'));
}

/** @type {() => Map<string, Set<string>>} */
function readGraph() {
  /** @type {Map<string, Set<string>>} */
  const graph = new Map();
  const files = Object.keys(MAY_IMPORT).flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map(
      (name) => `${folder}/${name.replaceAll('\\', '/')}`,
    ),
  );
  for (const file of files.filter((name) => SOURCE.test(name))) {
    for (const { fileName } of ts.preProcessFile(readFileSync(join(ROOT, file), 'utf8')).importedFiles) {
      const target = targetOf(file, fileName);
      const siblings = target && siblingsOf(file, target);
      if (siblings) graph.set(siblings[0], (graph.get(siblings[0]) ?? new Set()).add(siblings[1]));
    }
  }
  return graph;
}

/** @type {Map<string, Set<string>> | undefined} */
let graph;

/** @type {(from: string, to: string) => string[] | undefined} */
function wayBetween(from, to) {
  graph ??= readGraph();
  const ways = new Map([[from, [from]]]);
  for (const [node, way] of ways) {
    for (const next of graph.get(node) ?? []) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return ways.get(to);
}

export const noFolderCycles = importRule((file, target) => {
  const siblings = siblingsOf(file, target);
  const back = siblings && wayBetween(siblings[1], siblings[0]);
  return back && `A circle: ${[siblings[0], ...back].join(' → ')}`;
});
