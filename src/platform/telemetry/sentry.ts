import { BrowserClient, dedupeIntegration, defaultStackParser, makeFetchTransport, Scope } from '@sentry/browser';
import { IGNORED_ERRORS, withoutQueries } from './rules';

/** It has none of the integrations that record clicks, requests, addresses or sessions. */
export function createReporter(dsn: string, release: string): (error: unknown) => void {
  const client = new BrowserClient({
    dsn,
    release,
    transport: makeFetchTransport,
    stackParser: defaultStackParser,
    integrations: [dedupeIntegration()],
    sendClientReports: false,
    beforeSend(event) {
      for (const exception of event.exception?.values ?? []) {
        if (IGNORED_ERRORS.some((pattern) => pattern.test(exception.value ?? ''))) return null;
        exception.value &&= withoutQueries(exception.value);
        for (const frame of exception.stacktrace?.frames ?? []) frame.filename &&= withoutQueries(frame.filename);
      }
      return event;
    },
  });
  const scope = new Scope();
  scope.setClient(client);
  client.init();
  return (error) => void scope.captureException(error instanceof Error ? error : new Error(String(error)));
}
