import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../lib/run.js';
import plugin from './plugin.js';

function faultOf(rule, file, specifier) {
  let fault;
  const context = { filename: join(ROOT, file), report: ({ message }) => (fault = message) };
  plugin.rules[rule].create(context)['Literal.source']({ value: specifier });
  return fault;
}

it.each([
  ['transit/geo.ts', '#contracts/api'],
  ['transit/geo.ts', 'zod'],
  ['src/app/App.tsx', '../features/map'],
  ['src/app/App.tsx', '../features/map/routes'],
  ['src/features/map/base/names.ts', '../drawing'],
  ['src/features/stop/places.ts', '../map/index'],
  ['src/main.tsx', './app/launch'],
  ['bench/web.ts', '#gateway/gateway'],
])('lets %s import %s', (file, specifier) => {
  expect(faultOf('allowed-imports', file, specifier)).toBeUndefined();
});

it.each([
  ['contracts/api.ts', '#transit/geo', 'contracts/ may import nothing of ours.'],
  ['store/api/index.ts', '../../gateway/log', 'store/ may import contracts, transit.'],
  ['src/ui/themes.ts', '../features/map', 'Shared code knows no feature.'],
  ['src/ui/themes.ts', '../app/launch', 'The app puts the rest together'],
  ['src/features/stop/places.ts', '../../app', 'The app puts the rest together'],
  ['src/features/stop/places.ts', '../map/map.module.css', 'through its index'],
  ['src/features/stop/places.ts', '../stops/places', 'through its index'],
  ['src/app/App.tsx', '../features/map/base/index', 'through its index'],
])('does not let %s import %s', (file, specifier, message) => {
  expect(faultOf('allowed-imports', file, specifier)).toContain(message);
});

it('finds the circle that an import would close between two folders', () => {
  expect(faultOf('no-folder-cycles', 'gateway/feeds/new.ts', '../city/compile')).toBe(
    'A circle: gateway/feeds → gateway/city → gateway/feeds',
  );
  expect(faultOf('no-folder-cycles', 'gateway/city/new.ts', '../feeds/obtain')).toBeUndefined();
});
