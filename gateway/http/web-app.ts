import fastifyStatic from '@fastify/static';
import type { FastifyReply } from 'fastify';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { EditionConfig } from '#contracts/edition';
import { withEdition } from '#contracts/page-data';
import { LEGACY_PAGES, PAGES, pathOf, settingsPaths } from '#contracts/pages';
import { contentPolicyOf } from './content-policy';
import type { App } from './context';

/** Serves the built web app, and returns the function that sends its page. */
export async function addWebApp(
  app: App,
  root: string,
  config: EditionConfig,
  accountOrigins: readonly string[],
): Promise<(reply: FastifyReply) => FastifyReply> {
  const page = withEdition(await readFile(join(root, 'index.html'), 'utf8'), config);
  const policy = contentPolicyOf(config, accountOrigins);
  const sendPage = (reply: FastifyReply): FastifyReply =>
    reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-cache', 'content-security-policy': policy })
      .send(page);

  const hidden = { schema: { hide: true } };
  for (const path of [...Object.values(PAGES), ...Object.values(settingsPaths).flat()]) {
    app.get(path, hidden, (_, reply) => sendPage(reply));
  }
  for (const [old, page] of Object.entries(LEGACY_PAGES)) {
    app.get<{ Params: Record<string, string> }>(old, hidden, ({ params, url }, reply) =>
      reply.redirect(pathOf(page, params) + (/\?.*/.exec(url)?.[0] ?? ''), 301),
    );
  }
  await app.register(fastifyStatic, {
    root,
    index: false,
    wildcard: false,
    globIgnore: ['index.html'],
    cacheControl: false,
    setHeaders(response, path) {
      // A built asset's name changes with its content.
      const isVersioned = path.startsWith(join(root, 'assets') + sep);
      response.setHeader('cache-control', isVersioned ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return sendPage;
}
