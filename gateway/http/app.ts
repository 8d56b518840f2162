import compress from '@fastify/compress';
import etag from '@fastify/etag';
import swagger from '@fastify/swagger';
import fastify, { type FastifyError } from 'fastify';
import { jsonSchemaTransform, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { NETWORK_HEADER } from '#contracts/page-data';
import { addWebApp, type WebApp } from '../pages';
import { VERSION } from '../version';
import type { App, Services } from './context';
import { HttpError, sendError } from './errors';
import { addPackRoutes } from './pack-routes';
import { addPlaceRoutes } from './place-routes';
import { addStatusRoutes } from './status-routes';
import { addTimetableRoutes } from './timetable-routes';
import { addTransitRoutes } from './transit-routes';

/** The HTTP API and, given its build, the web app. */
export async function createApp(services: Services, webApp?: WebApp): Promise<App> {
  const { log } = services;
  const app = fastify({
    forceCloseConnections: true,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 300 },
    frameworkErrors: (error, _, reply) => sendError(reply, error, log),
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  // The compiler holds answers to their schemas, and the tests parse them; checking each again would only cost time.
  app.setSerializerCompiler(() => (answer) => JSON.stringify(answer));
  app.setErrorHandler((error: FastifyError, _, reply) => sendError(reply, error, log));
  app.addHook('onRequest', (_, reply, done) => {
    void reply.headers({
      'x-content-type-options': 'nosniff',
      [NETWORK_HEADER]: encodeURIComponent(services.city.config.storageId),
    });
    done();
  });

  // Weak, because the same answer goes out in several encodings.
  await app.register(etag, { weak: true });
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await app.register(swagger, {
    openapi: { openapi: '3.1.0', info: { title: 'Ya Llega gateway', version: VERSION } },
    transform: jsonSchemaTransform,
  });
  app.get('/openapi.json', { schema: { hide: true } }, () => app.swagger());
  addStatusRoutes(app, services);
  addTransitRoutes(app, services);
  addTimetableRoutes(app, services);
  addPlaceRoutes(app, services);
  addPackRoutes(app, services);
  await app.register(services.accounts.routes);
  const sendPage = webApp && (await addWebApp(app, services, webApp));

  app.setNotFoundHandler(({ method, url, headers }, reply) => {
    const wantsPage = method === 'GET' && headers.accept?.includes('text/html') && !url.startsWith('/v1/');
    if (sendPage && wantsPage) return sendPage(reply.code(404));
    throw new HttpError(404, 'not_found', `There is no ${method} ${url.split('?')[0]}. /openapi.json lists the calls.`);
  });
  return app;
}
