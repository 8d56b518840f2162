import i18next from 'i18next';
import { createRoot, type Root } from 'react-dom/client';
import { Slide, toast, ToastContainer, type TypeOptions } from 'react-toastify';
import styles from './toasts.module.css';

// A root of its own keeps the library out of the first chunk.
let root: Root | undefined;

export function showToast(text: string, type: TypeOptions | 'loading'): () => void {
  root ??= createRoot(
    document.body.appendChild(Object.assign(document.createElement('div'), { className: styles.toasts })),
  );
  root.render(
    <ToastContainer
      position="bottom-center"
      theme="dark"
      autoClose={4000}
      draggablePercent={35}
      closeButton={false}
      hideProgressBar
      transition={Slide}
      aria-label={i18next.t('shell.messages')}
    />,
  );
  const id = type === 'loading' ? toast.loading(text) : toast(text, { type });
  return () => toast.dismiss(id);
}
