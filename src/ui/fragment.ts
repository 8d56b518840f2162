// The part of the address after `#` holds what is open on a page. It is never sent to the gateway, nor traced.

export const fragmentOf = ({ hash }: { hash: string }): URLSearchParams => new URLSearchParams(hash.slice(1));

/** Changes the present history entry, without a navigation. A field with no value is removed. */
export function writeFragment(fields: Iterable<[string, string | undefined]>): void {
  const fragment = fragmentOf(location);
  for (const [name, value] of fields) {
    if (value === undefined) fragment.delete(name);
    else fragment.set(name, value);
  }
  if (String(fragment) === String(fragmentOf(location))) return;
  const hash = String(fragment).replaceAll('%2F', '/');
  history.replaceState(history.state, '', location.pathname + location.search + (hash && `#${hash}`));
}
