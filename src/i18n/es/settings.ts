export const settings = {
  settings: {
    language: 'Idioma',
    languageError: 'No se ha podido cargar el idioma. Comprueba la conexión y recarga la página.',
    about: 'Sobre Ya Llega',
    unofficial: 'Ya Llega no es una aplicación oficial ni tiene relación con los operadores de transporte.',
    data: 'Datos abiertos de:',
    version: 'Versión {{version}}',
  },
} as const;
