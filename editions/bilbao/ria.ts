import type { Barrier } from '#transit/timetable/model';

/** A point in midstream, with the name of the bridge there if it has one that people may walk over. */
type Mark = [lat: number, lng: number, bridge?: string];

const CANAL_HEAD: Mark = [43.2662, -2.9535];
const CANAL_MOUTH: Mark = [43.2835, -2.9692];

/** From La Peña, where the tide ends, down to the sea. */
const RIVER: Mark[] = [
  [43.2445, -2.9203, 'La Peña'],
  [43.2465, -2.9206],
  [43.2485, -2.9211],
  [43.2515, -2.9221],
  [43.2535, -2.9224],
  [43.2546, -2.923, 'San Antón'],
  [43.2553, -2.9242],
  [43.2559, -2.9254, 'La Ribera'],
  [43.257, -2.9267, 'La Merced'],
  [43.2579, -2.9272],
  [43.259, -2.9266],
  [43.2603, -2.9251, 'El Arenal'],
  [43.262, -2.924],
  [43.2635, -2.9244, 'Ayuntamiento'],
  [43.265, -2.926],
  [43.2663, -2.9279, 'Zubizuri'],
  [43.2683, -2.9305],
  [43.2692, -2.9323, 'La Salve'],
  [43.2697, -2.935],
  [43.2697, -2.9373, 'Pedro Arrupe'],
  [43.2694, -2.9404, 'Deusto'],
  [43.2684, -2.9435],
  [43.2671, -2.9469, 'Euskalduna'],
  [43.2664, -2.95],
  CANAL_HEAD,
  [43.2657, -2.9565],
  [43.266, -2.9592],
  [43.2672, -2.9612],
  [43.2688, -2.9631],
  [43.2725, -2.9662],
  [43.276, -2.9687],
  [43.28, -2.9696],
  CANAL_MOUTH,
  [43.288, -2.9712],
  [43.293, -2.9735],
  [43.298, -2.9762],
  [43.303, -2.979],
  [43.3075, -2.9815],
  [43.3115, -2.987],
  [43.3145, -2.996],
  [43.3172, -3.006],
  [43.32, -3.013],
  [43.3231, -3.017, 'Puente de Bizkaia'],
  [43.329, -3.0215],
  [43.34, -3.03],
  [43.36, -3.045],
];

/** It makes Zorrotzaurre an island. */
const DEUSTO_CANAL: Mark[] = [
  CANAL_HEAD,
  [43.2674, -2.9543, 'Frank Gehry'],
  [43.2688, -2.9568],
  [43.2703, -2.96],
  [43.2735, -2.9622],
  [43.2771, -2.9643, 'San Ignacio'],
  [43.2805, -2.9665],
  CANAL_MOUTH,
];

export const RIA: Barrier[] = [RIVER, DEUSTO_CANAL].map((marks) => ({
  line: marks.map(([lat, lng]) => ({ lat, lng })),
  crossings: marks.flatMap(([, , bridge], index) => (bridge === undefined ? [] : index)),
}));
