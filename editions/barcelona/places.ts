import type { ListedPlace } from '#contracts/places';
import { placesOf } from '../places';

export const PLACES: ListedPlace[] = [
  ...placesOf('landmark', [
    ['placa-catalunya', 'Plaça de Catalunya', 'Eixample', 41.387, 2.17, 'Plaza de Cataluña'],
    ['placa-espanya', "Plaça d'Espanya", 'Sants-Montjuïc', 41.375, 2.1491, 'Plaza de España', 'Fira Montjuïc'],
    ['sagrada-familia', 'Sagrada Família', 'Eixample', 41.4036, 2.1744],
    ['park-guell', 'Park Güell', 'Gràcia', 41.4145, 2.1527, 'Parque Güell'],
    ['pedrera', 'La Pedrera', 'Eixample', 41.3954, 2.1619, 'Casa Milà'],
    ['catedral', 'Catedral de Barcelona', 'Gòtic', 41.384, 2.1762],
    ['boqueria', 'Mercat de la Boqueria', 'Raval', 41.3817, 2.1716, 'La Rambla'],
    ['ciutadella', 'Parc de la Ciutadella', 'Ciutat Vella', 41.3881, 2.186, 'Zoo'],
    ['camp-nou', 'Camp Nou', 'Les Corts', 41.3809, 2.1228, 'FC Barcelona', 'Barça'],
    ['palau-sant-jordi', 'Palau Sant Jordi', 'Montjuïc', 41.3634, 2.1526],
    ['fira-gran-via', 'Fira Gran Via', "L'Hospitalet", 41.3547, 2.1277],
    ['forum', 'Parc del Fòrum', 'Sant Martí', 41.4114, 2.2236],
  ]),
  ...placesOf('terminal', [
    ['sants', 'Estació de Sants', 'Sants', 41.3792, 2.1406, 'Estación de Sants'],
    ['franca', 'Estació de França', 'Ciutat Vella', 41.3845, 2.1853, 'Estación de Francia'],
    ['nord', 'Estació del Nord', 'Fort Pienc', 41.3943, 2.1829, 'Estación del Norte'],
    ['aeroport-t1', 'Aeroport T1', 'El Prat', 41.2886, 2.0729, 'Aeropuerto T1'],
    ['aeroport-t2', 'Aeroport T2', 'El Prat', 41.3034, 2.0765, 'Aeropuerto T2'],
  ]),
  ...placesOf('hospital', [
    ['clinic', 'Hospital Clínic', 'Eixample', 41.3894, 2.1522],
    ['vall-hebron', "Hospital Vall d'Hebron", 'Horta-Guinardó', 41.4278, 2.1421],
    ['sant-pau', 'Hospital de Sant Pau', 'Guinardó', 41.4155, 2.1744],
    ['bellvitge', 'Hospital de Bellvitge', "L'Hospitalet", 41.3447, 2.1043],
  ]),
  ...placesOf('campus', [
    ['ub', 'Universitat de Barcelona', 'Eixample', 41.3866, 2.164, 'UB'],
    ['zona-universitaria', 'Zona Universitària', 'Les Corts', 41.3845, 2.1122, 'UPC'],
    ['uab', 'Universitat Autònoma', 'Bellaterra', 41.5021, 2.1045, 'UAB'],
  ]),
  ...placesOf('neighbourhood', [
    ['gracia', 'Gràcia', 'Barcelona', 41.4002, 2.1576],
    ['barceloneta', 'La Barceloneta', 'Ciutat Vella', 41.3799, 2.1894],
    ['poblenou', 'Poblenou', 'Sant Martí', 41.4003, 2.2021],
    ['sarria', 'Sarrià', 'Barcelona', 41.3998, 2.1216],
  ]),
];
