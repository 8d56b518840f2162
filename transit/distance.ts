import type { EditionConfig } from '#contracts/edition';

const UNITS = {
  METRIC: { small: 'meter', smallPerMetre: 1, large: 'kilometer', metresPerLarge: 1000 },
  IMPERIAL: { small: 'foot', smallPerMetre: 3.28084, large: 'mile', metresPerLarge: 1609.344 },
} as const;

/** A distance as a rider is told it, with `Intl`'s name for its unit. Walks and positions are estimates, so it is round. */
export function roundDistance(
  metres: number,
  units: EditionConfig['units'],
): { value: number; unit: 'meter' | 'kilometer' | 'foot' | 'mile' } {
  const { small, smallPerMetre, large, metresPerLarge } = UNITS[units];
  const exact = metres * smallPerMetre;
  const value = exact < 10 ? Math.round(exact) : Math.round(exact / 10) * 10;
  return value < 1000
    ? { value, unit: small }
    : { value: Math.round((metres / metresPerLarge) * 10) / 10, unit: large };
}
