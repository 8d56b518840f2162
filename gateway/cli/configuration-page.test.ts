import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { siteSchema } from '#contracts/site';
import { FLAGS, variableOf } from './flags';

const page = readFileSync('docs/configuration.md', 'utf8');
const sorted = (names) => [...new Set(names)].sort();

it('lists the flags, and no others', () => {
  expect(sorted(page.match(/(?<=`--)[a-z-]+/g))).toEqual(sorted(FLAGS.map(({ name }) => name)));
});

it('lists the variables that the gateway reads, and no others', () => {
  const named = ['gateway', 'editions'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.ts') && !/\.test\.|testing/.test(file))
      .flatMap((file) => {
        const source = readFileSync(`${folder}/${file}`, 'utf8');
        // The readers of the accounts' and billing's settings add the prefix themselves.
        const bare = source.includes('`YALLEGA_${name}`') ? source.match(/(?<=')[A-Z]+_[A-Z_]+(?=')/g) : null;
        return [...(source.match(/(?<=YALLEGA_)[A-Z_]+/g) ?? []), ...(bare ?? [])];
      }),
  );
  const ownOf = (names) =>
    sorted(names).filter((own) => !FLAGS.some(({ name }) => variableOf(name) === `YALLEGA_${own}`));
  expect(ownOf(page.match(/(?<=YALLEGA_)[A-Z_]+/g))).toEqual(ownOf(named));
});

it('lists every field of the site file, and gives an example that is accepted', () => {
  const fieldsOf = (node) =>
    typeof node === 'object' && node !== null
      ? [...Object.keys(node.properties ?? {}), ...Object.values(node).flatMap(fieldsOf)]
      : [];
  expect(fieldsOf(z.toJSONSchema(siteSchema)).filter((field) => !page.includes(`\`${field}\``))).toEqual([]);
  expect(siteSchema.safeParse(JSON.parse(/```json(.*?)```/s.exec(page)[1])).error).toBeUndefined();
});
