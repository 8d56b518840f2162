import { expose, proxy } from 'comlink';
import { createStore, get, set } from 'idb-keyval';
import { createPackKeeper, type PackKeeper, type StoredPack } from '#store/offline/keeper';
import type { PackEdition } from '#transit/pack/answers';

const DOWNLOAD_TIMEOUT_MS = 600_000;

async function download(path: string): Promise<Uint8Array> {
  const response = await fetch(path, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

function keeperFor(storageId: string, edition: PackEdition): PackKeeper {
  const packs = createStore('yallega', 'packs');
  const shelf = {
    get: () => get<StoredPack>(storageId, packs),
    set: (pack: StoredPack) => set(storageId, pack, packs),
  };
  return proxy(createPackKeeper({ edition, download, shelf }));
}

export type PackWorker = (storageId: string, edition: PackEdition) => PackKeeper;

expose(keeperFor);
