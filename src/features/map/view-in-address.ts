import type { Map as LeafletMap } from 'leaflet';
import { fragmentOf, writeFragment } from '../../ui/fragment';
import type { View } from './model';

/** `#map=16/43.263/-2.935`, as OpenStreetMap writes it. Undefined if the address has none, or one that is no place. */
export function viewIn(address: { hash: string }): View | undefined {
  const match = /^(\d\d?)\/(-?\d+(?:\.\d+)?)\/(-?\d+(?:\.\d+)?)$/.exec(fragmentOf(address).get('map') ?? '');
  if (!match) return undefined;
  const [zoom, lat, lng] = match.slice(1).map(Number);
  return Math.abs(lat) <= 85 && Math.abs(lng) <= 180 ? { center: { lat, lng }, zoom } : undefined;
}

export function writeView(map: LeafletMap): void {
  const { lat, lng } = map.getCenter().wrap();
  writeFragment([['map', `${Math.round(map.getZoom())}/${lat.toFixed(6)}/${lng.toFixed(6)}`]]);
}
