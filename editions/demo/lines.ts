/** Stops are place names joined by " > ". `minutes` is the weekday daytime headway, or the night's on a night line. */
export interface DemoLine {
  number: string;
  color: string;
  minutes: number;
  stops: string;
  isNight?: boolean;
}

const GRAN_VIA = 'Plaza Circular > Gran Vía 8 > Gran Vía 36 > Plaza Moyua';
const TO_DEUSTO = 'Museo de Bellas Artes > Puente de Deusto > Plaza San Pedro';
const TO_ELORRIETA = 'Sarriko > Ibarrekolanda > San Ignacio > Elorrieta';
const AUTONOMIA = 'Hurtado de Amézaga > Plaza Zabalburu > Autonomía 20 > Autonomía 50';
const FROM_LA_PENA = 'La Peña > Zamakola > Urazurrutia > Mercado de la Ribera > Puente del Arenal';
const FROM_OTXARKOAGA =
  'Otxarkoaga > Parque Europa > Txurdinaga > Basílica de Begoña > Parque Etxebarria > Avenida Zumalakarregi > Ayuntamiento';
const METRO_TRUNK =
  'Etxebarri > Bolueta > Basarrate > Santutxu > Casco Viejo > Abando > Moyua > Indautxu > San Mamés > Deusto > Sarriko > San Ignacio';

const line = (number: string, color: string, minutes: number, ...stops: string[]): DemoLine => ({
  number,
  color,
  minutes,
  stops: stops.join(' > '),
});
const nightLine = (number: string, color: string, ...stops: string[]): DemoLine => ({
  ...line(number, color, 20, ...stops),
  isNight: true,
});

export const BUS_LINES: DemoLine[] = [
  line('01', '00B0A0', 15, GRAN_VIA, TO_DEUSTO, 'Araneko > Arangoiti'),
  line('03', 'FF9027', 12, FROM_OTXARKOAGA, 'Plaza Circular'),
  line('10', '009DDD', 12, GRAN_VIA, TO_DEUSTO, TO_ELORRIETA),
  line(
    '11',
    'D8992F',
    20,
    'Atxuri > Mercado de la Ribera > Puente del Arenal > Ayuntamiento > Campo Volantín',
    'La Salve > Universidad de Deusto > Plaza San Pedro > Avenida Madariaga > Ribera de Deusto > Zorrotzaurre',
  ),
  line(
    '13',
    'FF2D16',
    15,
    'Txurdinaga > Karmelo > Santutxu > Solokoetxe > Puente del Arenal > Alameda Urquijo',
    'Plaza Moyua > Alameda Recalde > Museo Guggenheim > Puente de Deusto > Sarriko > San Ignacio',
  ),
  line(
    '22',
    'FF7594',
    20,
    'Artxanda > Matiko > Uribarri > Ayuntamiento > Puente del Arenal',
    'Mercado de la Ribera > Atxuri > Miraflores > Bolueta',
  ),
  line(
    '28',
    '87C846',
    20,
    'Uribarri > Ayuntamiento',
    GRAN_VIA,
    'Plaza Indautxu > San Mamés > Hospital de Basurto > Avenida Montevideo > Altamira',
  ),
  line(
    '30',
    '814FA8',
    15,
    'Hospital Santa Marina > Arabella > Zurbaranbarri > Avenida Zumalakarregi > Ayuntamiento',
    'Plaza Circular > Hurtado de Amézaga > Plaza Zabalburu > Juan de Garay > San Adrián',
  ),
  line('56', '3F2794', 10, FROM_LA_PENA, GRAN_VIA, 'Gran Vía 62 > Sagrado Corazón'),
  line(
    '57',
    '65808F',
    15,
    'Bilbao Arena > Miribilla > San Francisco > Plaza Zabalburu > Autonomía 20 > Autonomía 50',
    'Avenida Sabino Arana > Hospital de Basurto',
  ),
  line(
    '72',
    '9C3433',
    12,
    'Larraskitu > Irala > Ametzola > Azkuna Zentroa > Alameda Urquijo > Plaza Circular',
    'Ayuntamiento > Campo Volantín > Matiko',
  ),
  line(
    '77',
    'FB3099',
    10,
    'Mina del Morro > Karmelo > Santutxu > Basílica de Begoña > Ayuntamiento',
    GRAN_VIA,
    'Plaza Indautxu > Gordóniz > Plaza Rekalde > Peñascal',
  ),
  line(
    '85',
    'D88FC5',
    15,
    'Atxuri > Mercado de la Ribera > Puente del Arenal',
    AUTONOMIA,
    'Hospital de Basurto > Avenida Montevideo > Olabeaga > Zorrotza',
  ),
  nightLine('G1', '9E2A96', FROM_OTXARKOAGA, GRAN_VIA, TO_DEUSTO, TO_ELORRIETA),
  nightLine('G2', '1EB995', FROM_LA_PENA, AUTONOMIA, 'Hospital de Basurto > Olabeaga > Zorrotza'),
  nightLine(
    'G3',
    'FFD938',
    'Mina del Morro > Santutxu > Solokoetxe > Puente del Arenal',
    GRAN_VIA,
    'Plaza Indautxu > Gordóniz > Plaza Rekalde > Peñascal',
  ),
];

export const METRO_LINES: DemoLine[] = [
  line('L1', 'FF6505', 6, METRO_TRUNK, 'Erandio > Leioa > Areeta > Algorta > Sopela > Plentzia'),
  line('L2', '242324', 6, 'Basauri', METRO_TRUNK, 'Cruces > Barakaldo > Sestao > Portugalete > Santurtzi > Kabiezes'),
];

export const TRAM_LINES: DemoLine[] = [
  line(
    'TR',
    '4EB848',
    10,
    'Atxuri > Ribera > Arriaga > Abando > Pío Baroja > Uribitarte > Guggenheim > Euskalduna',
    'San Mamés > Hospital > La Casilla',
  ),
];

export const TRAIN_LINES: DemoLine[] = [
  line(
    'C1',
    'D7182A',
    20,
    'Abando > Zabalburu > Ametzola > San Mamés > Olabeaga > Zorrotza > Lutxana',
    'Desertu-Barakaldo > Santurtzi',
  ),
];
