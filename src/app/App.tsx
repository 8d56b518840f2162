import { StrictMode, type ReactNode } from 'react';
import { Provider } from 'react-redux';
import { RouterProvider } from 'react-router-dom';
import type { EditionConfig } from '#contracts/edition';
import type { AppStore } from '#store/store';
import { EditionContext } from '../platform/edition';
import { router } from './router';

export function App({ edition, store }: { edition: EditionConfig; store: AppStore }): ReactNode {
  return (
    <StrictMode>
      <EditionContext value={edition}>
        <Provider store={store}>
          <RouterProvider router={router} />
        </Provider>
      </EditionContext>
    </StrictMode>
  );
}
