export const home = {
  home: {
    title: 'Próximas llegadas en {{name}}',
    yourStops: 'Tus paradas',
    rightNow: 'Ahora mismo',
    noFavourites:
      'No tienes paradas guardadas. Toca la estrella de una parada y verás aquí sus llegadas nada más abrir.',
    moreLines_one: '{{count}} línea más',
    moreLines_other: '{{count}} líneas más',
  },
  favourites: {
    save: 'Guardar parada',
    rename: 'Cambiar el nombre',
    remove: 'Quitar de tus paradas',
    alias: 'Nombre',
    aliasHint: 'Por ejemplo, Casa o Trabajo.',
    empty: 'Escribe un nombre.',
    tooLong: 'El nombre puede tener hasta {{most}} caracteres.',
    submit: 'Guardar',
    confirmRemoval: '¿Quitar «{{name}}» de tus paradas?',
    confirm: 'Quitar',
    saved: 'Parada guardada',
    renamed: 'Nombre cambiado',
    removed: 'Parada quitada',
  },
} as const;
