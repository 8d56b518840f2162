import { strToU8, zipSync } from 'fflate';

export const zipOf = (files, options) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, content]) => [
          name,
          typeof content === 'string' ? strToU8(content) : content,
        ]),
      ),
      options,
    ),
  );
