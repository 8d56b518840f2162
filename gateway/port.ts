import { once } from 'node:events';
import { createServer } from 'node:net';
import { codeOf, PlainError, reasonOf } from './errors';
import type { Settings } from './settings';

type Address = Pick<Settings, 'host' | 'port'>;

export function explainListenError(error: unknown, { host, port }: Address): PlainError {
  const another = `--port ${port < 1024 ? 8080 : port === 65535 ? port - 1 : port + 1}`;
  const remedy = `add ${another} (with npm: npm start -- ${another})`;
  switch (codeOf(error)) {
    case 'EADDRINUSE':
      return new PlainError(`Port ${port} is in use. Stop what is using it, or ${remedy}.`);
    case 'EACCES':
      return new PlainError(`Port ${port} needs more rights than this user has: ${remedy}.`);
    default:
      return new PlainError(`--host: cannot listen on ${host} (${reasonOf(error)}).`);
  }
}

/** Fails now, rather than after the feeds have been downloaded and read. */
export async function checkPortIsFree(address: Address): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(address.port, address.host);
  await once(probe, 'listening').catch((error: unknown) => {
    throw explainListenError(error, address);
  });
  await once(probe.close(), 'close');
}
