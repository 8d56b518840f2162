import { fold } from '#transit/text';

const WORDS =
  `Águilas Alcalá Alcorcón Álvaro América Ángel Ángeles Antón Argüelles Aviación Bambú Batán Bernabéu Católicos
  Chamartín Colón Comunicación Concepción Cristóbal Darío Estación Elíptica Entrevías Fermín García Guzmán Hernández Ilustración
  Jardín Joaquín José Julián Lavapiés Leganés León Lucía Marañón María Marqués Martín Martínez Méndez Menéndez Móstoles
  Núñez Ópera Pacífico Pío Pirámides Príncipe Ramón República Ríos Rodríguez Rubén Sebastián Sofía Tetuán Torrejón
  Velázquez Vía Vicálvaro`.split(/\s+/);

const BY_PLAIN = new Map([
  ...WORDS.map((word) => [fold(word), word.toUpperCase()] as const),
  ['odonnell', "O'DONNELL"],
]);

/** The consortium writes names in capitals with no accents. */
export const withAccents = (name: string): string =>
  name.replace(/\p{L}+/gu, (word) => (word === word.toUpperCase() ? (BY_PLAIN.get(fold(word)) ?? word) : word));
