import { BridgeClient } from './client';
import { isHostSimulated, nativePort, type NativePort } from './host';

let simulated: NativePort | undefined;

function post(json: string): boolean {
  const port = nativePort() ?? simulated;
  port?.postMessage(json);
  return port !== undefined;
}

export const bridge = new BridgeClient(post, Math.random().toString(36).slice(2, 10));

addEventListener('yallega:bridge', (event) => bridge.receive((event as MessageEvent<unknown>).data));
addEventListener('yallega:host', () => bridge.flush());

if (isHostSimulated()) {
  void import('./simulated').then(({ simulatedHost }) => {
    simulated = simulatedHost;
    bridge.flush();
  });
}
