import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { tempDir } from './files';
import { standIn } from './operators';

export const lacksRedis =
  !process.env.YALLEGA_TEST_REQUIRE_REDIS && spawnSync('redis-server', ['--version']).status !== 0;

/** A real Redis on loopback, which ends with the test. */
export async function startRedis(port) {
  if (port === undefined) {
    const free = await standIn(() => 404);
    port = free.port;
    free.close();
  }
  const server = spawn('redis-server', [
    '--bind',
    '127.0.0.1',
    '--port',
    String(port),
    '--save',
    '',
    '--dir',
    tempDir(),
  ]);
  onTestFinished(() => void server.kill('SIGKILL'));
  let output = '';
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => /ready to accept/i.test((output += text)) && resolve());
    server.on('error', reject).on('close', () => reject(new Error(output)));
  });
  return {
    port,
    env: { YALLEGA_REDIS_URL: `redis://127.0.0.1:${port}` },
    freeze: () => server.kill('SIGSTOP'),
    kill: () => server.kill('SIGKILL') && once(server, 'close'),
  };
}
