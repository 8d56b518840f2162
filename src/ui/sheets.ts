// While any dialog is open, the history has one more entry for the same page, so that Back closes the dialog.
import { useLayoutEffect, useState } from 'react';
import { resolvePath, useLocation, type DataRouter, type NavigateOptions, type To } from 'react-router-dom';
import { forgetTap } from './double-tap';
import { fragmentOf, writeFragment } from './fragment';

/** What closes each open dialog, the topmost last. */
const closers: (() => void)[] = [];
/** What the open sheet keeps in the address. The names of closed ones stay, with no value. */
const fields = new Map<string, string | undefined>();
/** Does nothing at the gateway or in a replay, which have no history of their own. */
let settle = (): void => undefined;

const isOnSheetEntry = (): boolean => (history.state as { isSheet?: boolean } | null)?.isSheet === true;
const clearFields = (): void => writeFragment([...fields.keys()].map((name) => [name, undefined]));

/** Has Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  queueMicrotask(settle);
  return () => {
    closers.splice(closers.indexOf(close), 1);
    queueMicrotask(settle);
  };
}

/** For a message that no dialog may cover. */
export function closeSheets(): void {
  for (const close of closers.toReversed()) close();
}

/**
 * `useState` for what a sheet shows. It is in the address while the sheet is open, so that the sheet is there again
 * after a reload, from a shared link, and on coming back from a page that it led to.
 */
export function useSheetState(name: string): [string | undefined, (value: string | undefined) => void] {
  const location = useLocation();
  const inAddress = fragmentOf(location).get(name) ?? undefined;
  const [value, setValue] = useState(inAddress);
  const [seen, setSeen] = useState(location);
  if (seen !== location) {
    setSeen(location);
    if (inAddress !== undefined) setValue(inAddress);
  }
  useLayoutEffect(() => {
    if (value === undefined) return;
    fields.set(name, value);
    queueMicrotask(settle);
    return () => {
      fields.set(name, undefined);
      queueMicrotask(settle);
    };
  }, [name, value]);
  return [value, setValue];
}

/** Adds and removes the dialogs' entry as they open and close. */
export function keepSheetsInHistory(router: DataRouter): void {
  const isInAddress = (): boolean => [...fields.values()].some((value) => value !== undefined);
  let leaving: Promise<void> | undefined;
  let hasLeft = (): void => undefined;
  let wasOnSheetEntry = false;

  function leaveEntry(): Promise<void> {
    clearFields();
    history.back();
    return (leaving = new Promise((resolve) => (hasLeft = resolve)));
  }

  settle = () => {
    if (leaving) return;
    if (closers.length > 0) {
      if (!isOnSheetEntry()) {
        clearFields();
        history.pushState({ ...history.state, isSheet: true }, '');
      }
      writeFragment(fields);
    } else if (isOnSheetEntry() && !isInAddress()) void leaveEntry().then(settle);
    wasOnSheetEntry = isOnSheetEntry();
  };

  /** A question such as "Delete?" is not asked again after a reload or Forward, so its entry has nothing to show. */
  function skipEmptyEntry(): void {
    const isEmpty = [...fragmentOf(location).keys()].every((name) => name === 'map');
    if (isOnSheetEntry() && isEmpty) settle();
  }

  addEventListener('popstate', () => {
    if (leaving) hasLeft();
    else if (wasOnSheetEntry && !isOnSheetEntry()) {
      forgetTap();
      closers.at(-1)?.();
    }
    leaving = undefined;
    wasOnSheetEntry = isOnSheetEntry();
    skipEmptyEntry();
  });
  skipEmptyEntry();

  // The router has no hook before a navigation that can wait. Without this, Back would stop at dialogs long closed.
  const navigate = router.navigate.bind(router);
  let navigations = 0;
  router.navigate = async (to: To | number | null, options?: NavigateOptions) => {
    const own = ++navigations;
    if (leaving) await leaving;
    if (typeof to === 'number') return navigate(to);
    const { pathname } = router.state.location;
    const comesBack = isInAddress() && !options?.replace && resolvePath(to ?? '', pathname).pathname !== pathname;
    if (isOnSheetEntry() && !comesBack) await leaveEntry();
    wasOnSheetEntry = false;
    await navigate(to, options);
    // A sheet that changes its page's query stays open, and needs its entry again.
    if (own === navigations && router.state.location.pathname === pathname) settle();
  };
}
