import { runYallega } from './lib/build.js';

await runYallega(['serve', ...process.argv.slice(2)]);
