import { useEffect, useState } from 'react';
import type { AccountBackend } from '../platform/accounts/backend';
import type { AdsFlow } from './ads';
import type { AuthFlow } from './auth';
import type { NfcFlow } from './nfc';
import type { PurchaseFlow } from './purchase';
import type { RideFlow } from './ride';
import type { SyncFlow } from './sync';

/** What screens can have of the machines. Each is fetched and started when it is first needed. */
export interface Flows {
  accounts: { auth: AuthFlow; sync: SyncFlow; backend: AccountBackend };
  purchase: PurchaseFlow;
  ads: AdsFlow;
  nfc: NfcFlow;
  ride: RideFlow;
  /** Screens need nothing of it but its slice. */
  reminders: null;
}

export type Starters = { [Name in keyof Flows]: () => Promise<Flows[Name]> };

let provide: (starters: Starters) => void;
// The router may ask for a page before the app has got as far as providing these.
const provided = new Promise<Starters>((resolve) => (provide = resolve));
const loading: { [Name in keyof Flows]?: Promise<Flows[Name]> } = {};
const running: Partial<Flows> = {};

/** The app provides the real machines, and a replay stand-ins that follow its trace. */
export const provideFlows = (starters: Starters): void => provide(starters);

/** Starts a flow once. If its code cannot be fetched, the next call tries again. */
export function loadFlow<Name extends keyof Flows>(name: Name): Promise<Flows[Name]> {
  const started: Promise<Flows[Name]> =
    loading[name] ?? provided.then(async (starters) => (running[name] = await starters[name]()));
  Object.assign(loading, { [name]: started });
  started.catch(() => (loading[name] = undefined));
  return started;
}

/** For a page whose route has waited for `loadFlow`. */
export function runningFlow<Name extends keyof Flows>(name: Name): Flows[Name] {
  const flow = running[name];
  if (!flow) throw new Error(`The ${name} flow is not loaded. The route must wait for loadFlow().`);
  return flow;
}

/** Undefined for the moment that it takes to start. */
export function useFlow<Name extends keyof Flows>(name: Name): Flows[Name] | undefined {
  const [flow, setFlow] = useState<Flows[Name] | undefined>(running[name]);
  useEffect(() => void loadFlow(name).then(setFlow, () => undefined), [name]);
  return flow;
}
