import type { Point } from '#contracts/common';

const RADIANS = Math.PI / 180;
const ARC_SECOND = RADIANS / 3600;
const ellipsoid = (radius: number, flattening: number): { radius: number; flattening: number; e2: number } => ({
  radius,
  flattening,
  e2: flattening * (2 - flattening),
});
const HAYFORD = ellipsoid(6_378_388, 1 / 297);
const WGS84 = ellipsoid(6_378_137, 1 / 298.257_223_563);
const ZONE_30 = { meridian: -3 * RADIANS, scale: 0.9996, falseEasting: 500_000 };
/** EPSG's "ED50 to WGS 84 (28)", good to 1.5 m in mainland Spain. Without it, a bus is some 150 m from its street. */
const SHIFT = { x: -131, y: -100.3, z: -163.4, turns: [-1.244, -0.02, -1.144], scale: 1 + 9.39e-6 };

/** From EPSG:23030 (ED50, UTM zone 30 north) to the latitude and longitude of maps. */
export function fromEd50Utm30(easting: number, northing: number): Point {
  const [lat, lng] = unproject(easting, northing);
  const normal = HAYFORD.radius / Math.sqrt(1 - HAYFORD.e2 * Math.sin(lat) ** 2);
  const [x, y, z] = [
    normal * Math.cos(lat) * Math.cos(lng),
    normal * Math.cos(lat) * Math.sin(lng),
    normal * (1 - HAYFORD.e2) * Math.sin(lat),
  ];
  const [rx, ry, rz] = SHIFT.turns.map((turn) => turn * ARC_SECOND);
  const shifted = {
    x: SHIFT.x + SHIFT.scale * (x - rz * y + ry * z),
    y: SHIFT.y + SHIFT.scale * (rz * x + y - rx * z),
    z: SHIFT.z + SHIFT.scale * (-ry * x + rx * y + z),
  };
  // Exact on the ellipsoid, and within half a metre this close to it.
  return {
    lat: Math.atan2(shifted.z, (1 - WGS84.e2) * Math.hypot(shifted.x, shifted.y)) / RADIANS,
    lng: Math.atan2(shifted.y, shifted.x) / RADIANS,
  };
}

/** Krüger's series, to the second order. In radians. */
function unproject(easting: number, northing: number): [lat: number, lng: number] {
  const n = HAYFORD.flattening / (2 - HAYFORD.flattening);
  const radius = (ZONE_30.scale * HAYFORD.radius * (1 + n ** 2 / 4)) / (1 + n);
  const [north, east] = [northing / radius, (easting - ZONE_30.falseEasting) / radius];
  const [b1, b2] = [n / 2 - (2 * n ** 2) / 3, n ** 2 / 48];
  const xi = north - b1 * Math.sin(2 * north) * Math.cosh(2 * east) - b2 * Math.sin(4 * north) * Math.cosh(4 * east);
  const eta = east - b1 * Math.cos(2 * north) * Math.sinh(2 * east) - b2 * Math.cos(4 * north) * Math.sinh(4 * east);
  const conformal = Math.asin(Math.sin(xi) / Math.cosh(eta));
  return [
    conformal + (2 * n - (2 * n ** 2) / 3) * Math.sin(2 * conformal) + ((7 * n ** 2) / 3) * Math.sin(4 * conformal),
    ZONE_30.meridian + Math.atan2(Math.sinh(eta), Math.cos(xi)),
  ];
}
