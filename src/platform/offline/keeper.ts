import { wrap } from 'comlink';
import type { EditionConfig } from '#contracts/edition';
import type { PackKeeper } from '#store/offline/keeper';
import type { Answer } from '#transit/pack/answers';
import type { PackWorker, RemoteKeeper } from './pack-worker';

let running: Promise<PackKeeper> | undefined;

function start({ storageId, operator, posters, units, hourCycle }: EditionConfig): Promise<PackKeeper> {
  const worker = new Worker(new URL('./pack-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<{ keeper: RemoteKeeper }>((resolve, reject) => {
    // A worker whose script did not load would leave every call waiting for ever.
    worker.onerror = () => {
      running = undefined;
      reject(new Error('The offline worker could not start.'));
    };
    wrap<PackWorker>(worker)(storageId, { operator, posters, units, hourCycle }).then(
      (keeper) => resolve({ keeper }),
      reject,
    );
  }).then(({ keeper }) => ({
    open: () => keeper.open(),
    replace: (manifest) => keeper.replace(manifest),
    answer: async (call, now) => (JSON.parse(await keeper.answer(call, now)) as Answer | null) ?? undefined,
    rehearse: (now) => keeper.rehearse(now),
  }));
}

/** The page's one worker, which starts at the first call. */
export function keeperOf(edition: EditionConfig): PackKeeper {
  const keeper = (): Promise<PackKeeper> => (running ??= start(edition));
  return {
    open: async () => (await keeper()).open(),
    replace: async (manifest) => (await keeper()).replace(manifest),
    answer: async (call, now) => (await keeper()).answer(call, now),
    rehearse: async (now) => (await keeper()).rehearse(now),
  };
}
