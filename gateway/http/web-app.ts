import fastifyStatic from '@fastify/static';
import type { FastifyReply } from 'fastify';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { EditionConfig } from '#contracts/edition';
import { PAGES, withEdition } from '#contracts/pages';
import type { App } from './context';

/** The page can reach nothing but this gateway. The toast library writes its styles into the page. */
const CONTENT_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'";

/** Serves the built web app, and returns the function that sends its page. */
export async function addWebApp(
  app: App,
  root: string,
  config: EditionConfig,
): Promise<(reply: FastifyReply) => FastifyReply> {
  const page = withEdition(await readFile(join(root, 'index.html'), 'utf8'), config);
  const sendPage = (reply: FastifyReply): FastifyReply =>
    reply
      .type('text/html; charset=utf-8')
      .headers({ 'cache-control': 'no-cache', 'content-security-policy': CONTENT_POLICY })
      .send(page);

  for (const path of Object.values(PAGES)) app.get(path, { schema: { hide: true } }, (_, reply) => sendPage(reply));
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
