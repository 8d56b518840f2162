/** The one place for a Google ID token between its arrival and its use. Events and actions only say that there is one. */
let held: string | undefined;

export const heldCredential = (): string | undefined => held;

export function holdCredential(idToken: string | undefined): void {
  held = idToken;
}

/** A path and query fit for the history or a trace. Google puts its token in the fragment, and wrappers in the query. */
export function withoutCredential({ pathname, search }: { pathname: string; search: string }): string {
  const query = new URLSearchParams(search);
  if (!query.has('idToken')) return pathname + search;
  query.delete('idToken');
  return query.size === 0 ? pathname : `${pathname}?${query.toString()}`;
}
