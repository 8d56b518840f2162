import { runYallega } from './lib/build.js';

await runYallega(process.argv.slice(2));
