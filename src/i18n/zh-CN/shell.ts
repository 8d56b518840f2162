export const shell = {
  common: {
    back: 'Back',
    close: 'Close',
    cancel: 'Cancel',
    retry: 'Try again',
    loading: 'Loading…',
    offline: 'It looks like you have no internet connection.',
    stopNumber: 'Stop {{code}}',
  },
  modes: { bus: 'Bus', subway: 'Metro', train: 'Train', tram: 'Tram', funicular: 'Funicular', ferry: 'Ferry' },
  shell: {
    navigation: 'Sections',
    messages: 'Messages',
    home: 'Home',
    search: 'Search',
    settings: 'Settings',
    demo: 'Demo: invented lines, times and delays',
    notFoundTitle: 'Page not found',
    notFound: 'The page {{path}} does not exist.',
    error: 'An unexpected error has occurred.',
    goHome: 'Go to the main page',
  },
  storage: {
    unwritable: 'This browser will not store any more data. Your latest changes will be lost when you close the page.',
    newer: 'Your data is from a newer version. Reload the page to be able to change it.',
    damaged: 'Some of your saved data was damaged. We have recovered what could be read.',
  },
};
