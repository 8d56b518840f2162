import { createBrowserRouter, Outlet, ScrollRestoration, type DataRouter } from 'react-router-dom';
import { ErrorPage } from './dead-ends';
import { routes } from './routes';

/** The router, once its first page's code has arrived. With a `startError` it shows that instead. */
export async function openRouter(startError: Error | undefined): Promise<DataRouter> {
  const element = (
    <>
      <Outlet />
      <ScrollRestoration getKey={({ key, pathname }) => (key === 'default' ? pathname : key)} />
    </>
  );
  const refuse = (error: Error) => () => Promise.reject(error);
  const router = createBrowserRouter([
    { element, ErrorBoundary: ErrorPage, loader: startError && refuse(startError), children: routes },
  ]);
  if (!router.state.initialized) {
    await new Promise<void>((resolve) => {
      const stop = router.subscribe(({ initialized }) => {
        if (!initialized) return;
        stop();
        resolve();
      });
    });
  }
  return router;
}
