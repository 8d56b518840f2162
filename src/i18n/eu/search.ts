export const search = {
  search: {
    title: 'Find a stop',
    placeholder: 'Stop name or number',
    clear: 'Clear the search',
    recent: 'Recently viewed',
    clearRecent: 'Clear all',
    popular: 'Popular stops',
    towards: 'Towards {{destinations}}',
    results_one: '{{count}} stop',
    results_other: '{{count}} stops',
    firstResults: 'The first {{count}} stops',
    noResults: 'No results were found for “{{query}}”.',
    noResultsHint: 'Try fewer words, or the number shown at the stop.',
    error: 'An error occurred while loading the stops.',
  },
};
