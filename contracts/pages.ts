/** The web app's routes. The gateway answers these with the app, and any other page with a 404. */
export const PAGES = {
  home: '/',
  search: '/buscar',
  stop: '/paradas/:stopCode',
  settings: '/ajustes',
  settingsInEnglish: '/settings',
} as const;

export const stopPath = (stopCode: string): string => `/paradas/${encodeURIComponent(stopCode)}`;

/** The id of the script element in which the gateway hands the edition to the app. */
export const EDITION_ELEMENT_ID = 'edition';
