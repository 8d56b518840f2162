import type { ListedPlace } from '#contracts/places';
import { placesOf } from '../places';

export const PLACES: ListedPlace[] = [
  ...placesOf('landmark', [
    ['times-square', 'Times Square', 'Manhattan', 40.758, -73.9855],
    ['empire-state', 'Empire State Building', 'Manhattan', 40.7484, -73.9857],
    ['central-park', 'Central Park', 'Manhattan', 40.7681, -73.9802],
    ['met', 'Metropolitan Museum of Art', 'Manhattan', 40.7794, -73.9632, 'The Met'],
    ['natural-history', 'American Museum of Natural History', 'Manhattan', 40.7813, -73.974],
    ['rockefeller', 'Rockefeller Center', 'Manhattan', 40.7587, -73.9787],
    ['world-trade-center', 'World Trade Center', 'Manhattan', 40.7118, -74.0125, '9/11 Memorial'],
    ['city-hall', 'City Hall', 'Manhattan', 40.7128, -74.006, 'Brooklyn Bridge'],
    ['yankee-stadium', 'Yankee Stadium', 'The Bronx', 40.8296, -73.9262],
    ['citi-field', 'Citi Field', 'Queens', 40.7571, -73.8458],
    ['barclays', 'Barclays Center', 'Brooklyn', 40.6826, -73.9754],
    ['coney-island', 'Coney Island', 'Brooklyn', 40.5749, -73.9786],
  ]),
  ...placesOf('terminal', [
    ['grand-central', 'Grand Central Terminal', 'Manhattan', 40.7527, -73.9772],
    ['penn-station', 'Penn Station', 'Manhattan', 40.7506, -73.9935, 'Madison Square Garden'],
    ['port-authority', 'Port Authority Bus Terminal', 'Manhattan', 40.757, -73.9903],
    ['whitehall', 'Staten Island Ferry', 'Manhattan', 40.7013, -74.0131, 'Whitehall Terminal'],
    ['jfk', 'JFK Airport', 'Queens', 40.6446, -73.7797],
    ['laguardia', 'LaGuardia Airport', 'Queens', 40.7733, -73.8718, 'LGA'],
  ]),
  ...placesOf('hospital', [
    ['bellevue', 'Bellevue Hospital', 'Manhattan', 40.7392, -73.9754],
    ['mount-sinai', 'Mount Sinai Hospital', 'Manhattan', 40.79, -73.9526],
    ['elmhurst', 'Elmhurst Hospital', 'Queens', 40.7447, -73.8861],
    ['kings-county', 'Kings County Hospital', 'Brooklyn', 40.6564, -73.9447],
  ]),
  ...placesOf('campus', [
    ['columbia', 'Columbia University', 'Manhattan', 40.8075, -73.9626],
    ['nyu', 'New York University', 'Manhattan', 40.7295, -73.9965, 'NYU', 'Washington Square'],
    ['fordham', 'Fordham University', 'The Bronx', 40.8615, -73.8873],
  ]),
  ...placesOf('neighbourhood', [
    ['harlem', 'Harlem', 'Manhattan', 40.809, -73.9482],
    ['chinatown', 'Chinatown', 'Manhattan', 40.7158, -73.997],
    ['williamsburg', 'Williamsburg', 'Brooklyn', 40.7143, -73.9588],
    ['jackson-heights', 'Jackson Heights', 'Queens', 40.7498, -73.8846],
    ['flushing', 'Flushing', 'Queens', 40.7596, -73.83],
  ]),
];
