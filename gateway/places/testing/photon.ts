/** An answer in Photon's documented shape, from `[lat, lng, properties]`. */
export const photonAnswer = (found) =>
  JSON.stringify({
    type: 'FeatureCollection',
    features: found.map(([lat, lng, properties]) => ({
      type: 'Feature',
      geometry: { type: 'Point', coordinates: [lng, lat] },
      properties,
    })),
  });
