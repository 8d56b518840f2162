import { importRule } from './imports.js';

/**
 * What each folder may import of the others. docs/architecture.md gives the reasons.
 * @type {Record<string, string[]>}
 */
export const MAY_IMPORT = {
  contracts: [],
  transit: ['contracts'],
  editions: ['contracts', 'transit'],
  gateway: ['contracts', 'transit', 'editions'],
  store: ['contracts', 'transit'],
  machines: ['contracts', 'transit'],
  src: ['contracts', 'transit', 'store', 'machines'],
};
const SHARED = /^src\/(ui|i18n|platform|flows|offline)\//;
const IN_FEATURE = /^src\/features\/([^/]+)\/?(.*)/;

/** @type {(file: string, target: string) => string | undefined} */
function faultBetweenFolders(file, target) {
  const [folder] = file.split('/');
  const [other] = target.split('/');
  if (other === folder || !(folder in MAY_IMPORT && other in MAY_IMPORT)) return undefined;
  const allowed = MAY_IMPORT[folder];
  return allowed.includes(other) ? undefined : `${folder}/ may import ${allowed.join(', ') || 'nothing of ours'}.`;
}

/** @type {(file: string, target: string) => string | undefined} */
function faultInApp(file, target) {
  const isShared = SHARED.test(file);
  const ownFeature = IN_FEATURE.exec(file)?.[1];
  if (/^src\/app(\/|$)/.test(target) && (isShared || ownFeature))
    return 'The app puts the rest together, unknown to it.';
  const used = IN_FEATURE.exec(target);
  if (!used || used[1] === ownFeature) return undefined;
  if (isShared) return 'Shared code knows no feature.';
  const isBound = ownFeature !== undefined || file.startsWith('src/app/');
  return isBound && !['', 'index', 'routes'].includes(used[2])
    ? 'A feature is used through its index, or its routes.'
    : undefined;
}

export const allowedImports = importRule(
  (file, target) => faultBetweenFolders(file, target) ?? faultInApp(file, target),
);
