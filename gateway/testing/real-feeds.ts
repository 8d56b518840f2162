import { existsSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.YALLEGA_TEST_FEEDS;

export const realFeed = (path) => join(folder ?? '', path);

export const lacksRealFeeds = (...paths) => !folder || paths.some((path) => !existsSync(realFeed(path)));
