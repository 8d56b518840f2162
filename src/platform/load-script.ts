const TIMEOUT_MS = 120_000;
const scripts = new Map<string, Promise<void>>();

/** Adds an outside script to the page, once. A failure is forgotten, so that it can be tried again. */
export function loadScript(src: string): Promise<void> {
  const loading =
    scripts.get(src) ??
    new Promise<void>((resolve, reject) => {
      const script = Object.assign(document.createElement('script'), { src, async: true });
      const fail = (): void => {
        clearTimeout(timer);
        script.remove();
        scripts.delete(src);
        reject(new Error(`${src} did not load.`));
      };
      const timer = setTimeout(fail, TIMEOUT_MS);
      script.onerror = fail;
      script.onload = () => {
        clearTimeout(timer);
        resolve();
      };
      document.head.append(script);
    });
  scripts.set(src, loading);
  return loading;
}
