import { useMemo, useSyncExternalStore } from 'react';
import type { Palette } from './paint';

function onThemeChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  const scheme = matchMedia('(prefers-color-scheme: dark)');
  observer.observe(document.documentElement, { attributes: true });
  scheme.addEventListener('change', listener);
  return () => {
    observer.disconnect();
    scheme.removeEventListener('change', listener);
  };
}

const PROPERTIES = ['--page', '--card', '--muted', '--text', '--accent', 'font-family'];

function readTheme(): string {
  const style = getComputedStyle(document.documentElement);
  return PROPERTIES.map((name) => style.getPropertyValue(name)).join(';');
}

/** The theme's colours. A canvas cannot use CSS variables, and has to be painted again when they change. */
export function usePalette(): Palette {
  const theme = useSyncExternalStore(onThemeChange, readTheme);
  return useMemo(() => {
    const [ground, card, muted, text, accent, font] = theme.split(';');
    return { ground, card, muted, text, accent, font };
  }, [theme]);
}
