import { PlainError } from '../errors';
import { FLAGS, variableOf, type Given } from './flags';

/** Each of these chooses the network, so one on the command line sets aside all of them in the environment. */
const NETWORK_FLAGS = ['feeds', 'gtfs', 'demo'];

/** The command line's flags, preceded by those that only a variable gives. */
export function withEnvironment(commandLine: readonly Given[], env: NodeJS.ProcessEnv): Given[] {
  const setAside = new Set(commandLine.map(([name]) => name));
  if (NETWORK_FLAGS.some((name) => setAside.has(name))) for (const name of NETWORK_FLAGS) setAside.add(name);
  if (setAside.has('feeds') && !commandLine.some(([name]) => name === 'gtfs')) setAside.add('realtime');

  const fromVariables = FLAGS.filter(({ name }) => !setAside.has(name)).flatMap(({ name, value, repeats }): Given[] => {
    const text = env[variableOf(name)]?.trim() ?? '';
    if (text === '') return [];
    if (value === undefined) return isOn(name, text) ? [[name, '']] : [];
    if (!repeats) return [[name, text]];
    // A variable cannot be interleaved with another, so it names the feed by number: 2=address. The default is the first.
    return text.split(',').map((item) => [name === 'realtime' ? 'numbered-realtime' : name, item.trim()]);
  });
  return [...fromVariables, ...commandLine];
}

function isOn(flag: string, text: string): boolean {
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off)$/i.test(text)) return false;
  throw new PlainError(`${variableOf(flag)}: expected 1 or 0, not "${text}".`);
}
