import type { SimulatedHost } from './host';

export function simulateNfc(host: SimulatedHost): void {
  host.handle({ isNfcAvailable: () => 'unsupported' });
}
