import { SIMULATION_KEY } from './host';

/** Turns the simulated host on or off in this tab. The app starts again at `path`, as it would in a wrapper. */
export function switchSimulation(isOn: boolean, path: string = location.href): void {
  if (isOn) sessionStorage.setItem(SIMULATION_KEY, 'on');
  else sessionStorage.removeItem(SIMULATION_KEY);
  location.assign(path);
}
