import type { Plugin } from 'vite';

/** Each says, in a way that the bundler can see, what already holds for an app without the router's framework mode. */
const FACTS: readonly (readonly [RegExp, string])[] = [
  [/var ENABLE_DEV_WARNINGS = true/g, 'var ENABLE_DEV_WARNINGS = false'],
  // A component that is never imported can go.
  [/^\w+\.displayName = ".*";$/gm, ''],
  [/= (React\d*\.forwardRef\()/g, '= /* @__PURE__ */ $1'],
  [/^(var (?:Await|Remix)ErrorBoundary = class) extends React\d*\.Component/gm, '$1 extends Object'],
  // Links prefetch only in framework mode.
  [/= usePrefetchBehavior\([^)]*\)/g, '= [false, null, {}]'],
  [/return shouldPrefetch && /g, 'return false && '],
  // The app gives the router no instrumentation.
  [/if \(init\.instrumentations\)/g, 'if (false)'],
];

/** React Router ships as one file, of which a bundler cannot drop the parts that the app has no use for. */
export const trimRouter: Plugin = {
  name: 'trim-router',
  apply: 'build',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: { id: /react-router\/dist\/.*\.mjs$/, code: 'function createBrowserRouter(' },
    handler(source) {
      return FACTS.reduce((code, [pattern, fact]) => {
        if (code.search(pattern) < 0) this.error(`React Router no longer has ${pattern}. Update trim-router.ts.`);
        return code.replace(pattern, fact);
      }, source);
    },
  },
};
