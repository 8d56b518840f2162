export const settings = {
  settings: {
    language: 'Language',
    languageError: 'The language could not be loaded. Check your connection and reload the page.',
    about: 'About Ya Llega',
    unofficial: 'Ya Llega is not an official app, and has no ties to the transport operators.',
    data: 'Open data from:',
    version: 'Version {{version}}',
  },
};
