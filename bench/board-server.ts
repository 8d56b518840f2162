// The gateway, with one more route that answers with the board it is sent. bench/boards.ts runs it.
import { createProgram } from '#gateway/cli/program';
import { startGateway } from '#gateway/gateway';
import type { Settings } from '#gateway/settings';

let constant: unknown;
process.on('message', (board) => {
  constant = board;
  process.send?.('kept');
});

async function serve(settings: Settings): Promise<void> {
  const { url } = await startGateway(settings, {
    log: () => undefined,
    extend: (app) => app.get('/v1/constant', () => constant),
  });
  process.send?.(url);
}
await createProgram({ env: {}, log: () => undefined, serve }).parseAsync();
