export { ensureBuilt as default } from '../scripts/lib/build.js';
