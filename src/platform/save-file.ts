/** Hands JSON text to the browser as a download. */
export function saveFile(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
