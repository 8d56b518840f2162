export const home = {
  home: {
    title: 'Next arrivals in {{name}}',
    yourStops: 'Your stops',
    rightNow: 'Right now',
    noFavourites:
      'You have no saved stops. Tap a stop’s star, and its arrivals will be here as soon as you open the app.',
    moreLines_one: '{{count}} more line',
    moreLines_other: '{{count}} more lines',
  },
  favourites: {
    save: 'Save stop',
    rename: 'Rename',
    remove: 'Remove from your stops',
    alias: 'Name',
    aliasHint: 'Home or Work, for example.',
    empty: 'Enter a name.',
    tooLong: 'The name can have up to {{most}} characters.',
    submit: 'Save',
    confirmRemoval: 'Remove “{{name}}” from your stops?',
    confirm: 'Remove',
    saved: 'Stop saved',
    renamed: 'Stop renamed',
    removed: 'Stop removed',
  },
};
