import { posix, relative } from 'node:path';
import { ROOT } from '../lib/run.js';

/** @import { Rule } from '@oxlint/plugins' */

/**
 * Where an import leads, from the repository's root and as it is written, with no ending added. Undefined for a library.
 * @type {(file: string, specifier: string) => string | undefined}
 */
export function targetOf(file, specifier) {
  if (specifier.startsWith('#')) return specifier.slice(1);
  return specifier.startsWith('.') ? posix.join(posix.dirname(file), specifier) : undefined;
}

/**
 * A rule that reports each import of our own code in which `faultIn` finds one.
 * @type {(faultIn: (file: string, target: string) => string | undefined) => Rule}
 */
export const importRule = (faultIn) => ({
  create(context) {
    const file = relative(ROOT, context.filename).replaceAll('\\', '/');
    return {
      'Literal.source'(node) {
        const target = 'value' in node && typeof node.value === 'string' && targetOf(file, node.value);
        const message = target && faultIn(file, target);
        if (message) context.report({ node, message });
      },
    };
  },
});
