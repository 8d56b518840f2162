export const search = {
  search: {
    title: 'Buscar parada',
    placeholder: 'Nombre o número de parada',
    clear: 'Borrar la búsqueda',
    recent: 'Vistas hace poco',
    clearRecent: 'Borrar todas',
    popular: 'Paradas populares',
    towards: 'Hacia {{destinations}}',
    results_one: '{{count}} parada',
    results_other: '{{count}} paradas',
    firstResults: 'Las {{count}} primeras paradas',
    noResults: 'No se han encontrado resultados para «{{query}}».',
    noResultsHint: 'Prueba con menos palabras, o con el número que aparece en la marquesina.',
    error: 'Ha ocurrido un error al cargar las paradas.',
  },
} as const;
