import { useSyncExternalStore } from 'react';

interface InstallPrompt extends Event {
  prompt: () => Promise<void>;
}

let offered: InstallPrompt | undefined;
const changes = new EventTarget();

function keep(prompt: InstallPrompt | undefined): void {
  offered = prompt;
  changes.dispatchEvent(new Event('change'));
}

/** The browser makes its offer once, early, so this has to be listening from the start. */
export function keepInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => keep(event as InstallPrompt));
  addEventListener('appinstalled', () => keep(undefined));
}

function subscribe(listener: () => void): () => void {
  changes.addEventListener('change', listener);
  return () => changes.removeEventListener('change', listener);
}

/** Opens the browser's own dialog for installing the web app, where there is one. */
export function useInstallPrompt(): (() => void) | undefined {
  const prompt = useSyncExternalStore(subscribe, () => offered);
  return (
    prompt &&
    (() => {
      // An offer can be taken up only once.
      keep(undefined);
      void prompt.prompt();
    })
  );
}
