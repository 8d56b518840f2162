export type EventDetails = Readonly<Record<string, string | number | boolean>>;

/** The DOM event in which the app announces what a rider did. Nothing in it leaves the device. */
export const TRACKED_EVENT = 'yallega:track';

export function track(name: string, details: EventDetails = {}): void {
  dispatchEvent(new CustomEvent(TRACKED_EVENT, { detail: { name, ...details } }));
}
