import { simulateDevice } from './device';
import { SimulatedHost } from './host';
import { simulateNfc } from './nfc';

export const simulatedHost = new SimulatedHost((data) => dispatchEvent(new MessageEvent('yallega:bridge', { data })));

simulateDevice(simulatedHost);
simulateNfc(simulatedHost);

// For browser tests and the console.
Object.assign(globalThis, { yallegaSimulatedHost: simulatedHost });
