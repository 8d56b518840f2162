import { simulateAds } from './ads';
import { simulateDevice } from './device';
import { SimulatedHost } from './host';
import { simulateNfc } from './nfc';
import { simulateStore } from './store';

export const simulatedHost = new SimulatedHost((data) => dispatchEvent(new MessageEvent('yallega:bridge', { data })));

simulateAds(simulatedHost);
simulateDevice(simulatedHost);
simulateStore(simulatedHost);
simulateNfc(simulatedHost);

// For browser tests and the console.
Object.assign(globalThis, { yallegaSimulatedHost: simulatedHost });
