import type { ToastOptions, TypeOptions } from 'react-toastify';

export type ToastType = TypeOptions | 'loading';

/** Shows a toast, and returns the function that removes it, which a `loading` one needs. */
export function notify(text: string, type: ToastType = 'default', options?: ToastOptions): () => void {
  const shown = import('./toasts').then(
    ({ toast }) => {
      const id = type === 'loading' ? toast.loading(text) : toast(text, { type, ...options });
      return () => toast.dismiss(id);
    },
    () => undefined,
  );
  return () => void shown.then((dismiss) => dismiss?.());
}
