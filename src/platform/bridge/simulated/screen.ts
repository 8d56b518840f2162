/** A sheet that a real wrapper would put over the page. `answer` closes it. */
export type Sheet =
  | { kind: 'consent'; answer: (isAccepted: boolean) => void }
  | { kind: 'fullscreenAd'; answer: () => void }
  | { kind: 'store'; price: string; answer: (outcome: 'Purchased' | 'Pending' | 'Canceled') => void };

export interface Screen {
  sheet?: Sheet;
  hasBanner?: boolean;
  /** Present while a payment is pending. */
  clearPayment?: () => void;
}

let screen: Screen = {};
const watchers = new Set<() => void>();

export const currentScreen = (): Screen => screen;

export function show(change: Screen): void {
  screen = { ...screen, ...change };
  for (const watcher of watchers) watcher();
}

export function watchScreen(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => void watchers.delete(watcher);
}

/** What the device would remember. It lasts as long as the tab. */
export const remembered = <T>(name: string, initial: T): { get: () => T; set: (value: T) => void } => ({
  get: () => (JSON.parse(sessionStorage.getItem(`yallega:simulated:${name}`) ?? 'null') as T | null) ?? initial,
  set: (value) => sessionStorage.setItem(`yallega:simulated:${name}`, JSON.stringify(value)),
});
