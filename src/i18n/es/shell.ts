export const shell = {
  common: {
    back: 'Volver',
    close: 'Cerrar',
    cancel: 'Cancelar',
    retry: 'Reintentar',
    loading: 'Cargando…',
    offline: 'Parece que no tienes conexión a internet.',
    stopNumber: 'Parada {{code}}',
  },
  modes: { bus: 'Autobús', subway: 'Metro', train: 'Tren', tram: 'Tranvía', funicular: 'Funicular', ferry: 'Barco' },
  shell: {
    navigation: 'Secciones',
    messages: 'Mensajes',
    home: 'Inicio',
    search: 'Buscar',
    settings: 'Ajustes',
    demo: 'Demo: líneas, horarios y retrasos inventados',
    notFoundTitle: 'Página no encontrada',
    notFound: 'La página {{path}} no existe.',
    error: 'Ha ocurrido un error inesperado.',
    goHome: 'Ir a la sección principal',
  },
  storage: {
    unwritable: 'Este navegador no deja guardar más datos. Tus últimos cambios se perderán al cerrar la página.',
    newer: 'Tus datos son de una versión más reciente. Recarga la página para poder cambiarlos.',
    damaged: 'Parte de tus datos guardados estaba dañada. Hemos recuperado lo que se podía leer.',
  },
} as const;
