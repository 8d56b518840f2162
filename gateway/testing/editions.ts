import { folderOf } from './files';
import { zipOf } from './zip';

/** An edition with these files as one of its feeds, and its live sources at these addresses. */
export const editionFlags = (edition, feed, files, sources = {}) => [
  ...['--edition', edition, '--feeds', folderOf({ [`${feed}.zip`]: zipOf(files) })],
  ...Object.entries(sources).flatMap(([id, address]) => ['--source', `${id}=${address}`]),
];
