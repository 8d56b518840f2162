export type EventDetails = Readonly<Record<string, string | number | boolean>>;

export interface Happening {
  name: string;
  details: EventDetails;
  error?: unknown;
}

const MOST_EARLY = 20;
/** From before telemetry's own code had arrived. */
const early: Happening[] = [];
let sink = (happening: Happening): unknown => early.length < MOST_EARLY && early.push(happening);

/** Only telemetry/ lets it leave, and only with consent. An `error` goes to error reporting. */
export function track(name: string, details: EventDetails = {}, error?: unknown): void {
  sink({ name, details, error });
}

export function receiveTracked(receive: (happening: Happening) => void): void {
  sink = receive;
  early.splice(0).forEach(receive);
}
