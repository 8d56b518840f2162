// The project's own rules for Oxlint. .oxlintrc.json says where each applies.
import { allowedImports } from './allowed-imports.js';
import { noFolderCycles } from './no-folder-cycles.js';

/** @import { Plugin, Rule } from '@oxlint/plugins' */

/** @type {(selector: string, message: string) => Rule} */
const forbid = (selector, message) => ({
  create: (context) => ({ [selector]: (node) => context.report({ node, message }) }),
});

/** @type {Plugin} */
export default {
  meta: { name: 'yallega' },
  rules: {
    'allowed-imports': allowedImports,
    'no-folder-cycles': noFolderCycles,
    'no-date-of-now': forbid('NewExpression[callee.name="Date"][arguments.length=0]', 'Be handed a clock.'),
    // Two ways of fitting several things on a line that make each harder to find.
    'one-name-a-declaration': forbid(
      'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
      'One declaration a name.',
    ),
    'no-spread-of-literal': forbid(
      ':matches(ObjectExpression > SpreadElement, JSXSpreadAttribute) > ObjectExpression',
      'List these fields with the others.',
    ),
  },
};
