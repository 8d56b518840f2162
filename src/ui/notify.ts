import type { TypeOptions } from 'react-toastify';

export type ToastType = TypeOptions | 'loading';

export const loadToasts = (): Promise<typeof import('./toasts')> => import('./toasts');

/** Shows a toast, and returns the function that removes it, which a `loading` one needs. */
export function notify(text: string, type: ToastType = 'default'): () => void {
  const shown = loadToasts().then(
    ({ showToast }) => showToast(text, type),
    () => undefined,
  );
  return () => void shown.then((dismiss) => dismiss?.());
}
