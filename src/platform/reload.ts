let holds = 0;

/** Keeps a new release from reloading the page, until the function that it returns is called. */
export function holdReload(): () => void {
  let isHeld = true;
  holds++;
  return () => {
    if (isHeld) holds--;
    isHeld = false;
  };
}

const isTyping = (): boolean =>
  document.activeElement?.matches('textarea, input:not([type=radio], [type=checkbox])') ?? false;

/** Reloads as soon as nothing would be lost by it. */
export function reloadWhenIdle(): void {
  if (holds > 0 || isTyping() || document.querySelector('dialog[open]')) setTimeout(reloadWhenIdle, 1000);
  else location.reload();
}
