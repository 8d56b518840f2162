import { createProgram } from '../cli/program';
import { citySettingsOf } from '../settings';

export async function settingsFrom(flags, env = {}) {
  let settings;
  await createProgram({ env, log: () => undefined, serve: (given) => void (settings = given) }).parseAsync(
    ['serve', ...flags],
    { from: 'user' },
  );
  // With the first city's, for the tests of what takes only one.
  return { ...settings, ...citySettingsOf(settings)[0] };
}
