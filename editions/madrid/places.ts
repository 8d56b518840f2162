import type { ListedPlace } from '#contracts/places';
import { placesOf } from '../places';

export const PLACES: ListedPlace[] = [
  ...placesOf('landmark', [
    ['sol', 'Puerta del Sol', 'Centro', 40.4169, -3.7035],
    ['plaza-mayor', 'Plaza Mayor', 'Centro', 40.4155, -3.7074],
    ['palacio-real', 'Palacio Real', 'Centro', 40.418, -3.7143],
    ['prado', 'Museo del Prado', 'Retiro', 40.4138, -3.6921],
    ['reina-sofia', 'Museo Reina Sofía', 'Centro', 40.4084, -3.694],
    ['retiro', 'Parque del Retiro', 'Retiro', 40.4186, -3.6855],
    ['cibeles', 'Plaza de Cibeles', 'Centro', 40.4193, -3.6931, 'Ayuntamiento'],
    ['debod', 'Templo de Debod', 'Argüelles', 40.424, -3.7178],
    ['bernabeu', 'Estadio Santiago Bernabéu', 'Chamartín', 40.4531, -3.6883, 'Real Madrid'],
    ['metropolitano', 'Estadio Metropolitano', 'San Blas-Canillejas', 40.4362, -3.5995, 'Atlético de Madrid'],
    ['las-ventas', 'Plaza de Toros de Las Ventas', 'Salamanca', 40.4321, -3.6633],
    ['matadero', 'Matadero Madrid', 'Arganzuela', 40.3923, -3.6975, 'Madrid Río'],
    ['ifema', 'IFEMA', 'Barajas', 40.4653, -3.6165, 'Feria de Madrid'],
  ]),
  ...placesOf('terminal', [
    ['atocha', 'Estación de Atocha', 'Arganzuela', 40.4066, -3.6904],
    ['chamartin', 'Estación de Chamartín', 'Chamartín', 40.4721, -3.6826],
    ['estacion-sur', 'Estación Sur de Autobuses', 'Méndez Álvaro', 40.3947, -3.678],
    ['aeropuerto-t4', 'Aeropuerto T4', 'Barajas', 40.4918, -3.5934],
    ['aeropuerto-t2', 'Aeropuerto T1, T2 y T3', 'Barajas', 40.4684, -3.5697],
  ]),
  ...placesOf('hospital', [
    ['la-paz', 'Hospital La Paz', 'Fuencarral-El Pardo', 40.481, -3.6872],
    ['gregorio-maranon', 'Hospital Gregorio Marañón', 'Retiro', 40.4193, -3.671],
    ['doce-de-octubre', 'Hospital 12 de Octubre', 'Usera', 40.3762, -3.6985],
    ['ramon-y-cajal', 'Hospital Ramón y Cajal', 'Fuencarral-El Pardo', 40.4874, -3.6944],
    ['clinico', 'Hospital Clínico San Carlos', 'Moncloa', 40.4406, -3.7199],
  ]),
  ...placesOf('campus', [
    ['complutense', 'Universidad Complutense', 'Ciudad Universitaria', 40.4449, -3.7272, 'UCM'],
    ['autonoma', 'Universidad Autónoma', 'Cantoblanco', 40.5452, -3.6959, 'UAM'],
    ['carlos-iii', 'Universidad Carlos III', 'Getafe', 40.3169, -3.7267, 'UC3M'],
  ]),
  ...placesOf('neighbourhood', [
    ['malasana', 'Malasaña', 'Centro', 40.4269, -3.7041],
    ['chueca', 'Chueca', 'Centro', 40.4227, -3.6976],
    ['lavapies', 'Lavapiés', 'Centro', 40.4087, -3.7011],
    ['la-latina', 'La Latina', 'Centro', 40.4113, -3.7095, 'El Rastro'],
  ]),
];
