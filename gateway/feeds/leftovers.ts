import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR } from '#transit/time/units';

/** Removes the half-written files of a gateway that was killed. Newer ones may be another replica's. */
export async function removeLeftovers(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((one) => one.endsWith('.part'))) {
    const info = await stat(join(folder, name)).catch(() => undefined);
    if (info && Date.now() - info.mtimeMs > HOUR * 1000) await rm(join(folder, name), { force: true });
  }
}
