import type { PrintMessages } from '../messages';

export const messages: PrintMessages = {
  title: 'Takuzu y Suguru para imprimir: PDF gratis',
  heading: 'Juegos para imprimir',
  description: 'Un PDF con hasta 50 juegos nuevos, todos comprobados y con solución única.',

  game: 'Juego',
  stars: (stars) => (stars === 1 ? '1 estrella' : `${stars} estrellas`),
  risesTo: 'Subiendo hasta',
  noRise: 'Nivel fijo',
  withSigns: 'Takuzu con signos',
  count: 'Cantidad',
  perPage: 'Por página',
  packTitle: 'Título',
  paper: 'Papel',
  letter: 'Carta',
  solutions: 'Soluciones al final',
  qrCodes: 'Códigos QR para jugar en línea',
  unprintable: (character, codePoint) =>
    `No se puede imprimir «${character}» (${codePoint}). El título admite letras latinas, griegas y cirílicas y símbolos comunes.`,

  download: 'Descargar PDF',
  shuffle: 'Otros juegos',
  cancel: 'Cancelar',
  progress: 'Progreso',
  stages: { generating: 'Creando los juegos…', drawing: 'Componiendo las páginas…' },
  outcomes: {
    ready: 'Tu PDF está listo. Búscalo en tus descargas.',
    cancelled: 'Cancelado.',
    failed: 'No se ha podido crear el PDF. Comprueba la conexión e inténtalo de nuevo.',
  },

  preview: 'Vista previa',
  noPreview:
    'No se ha podido mostrar la vista previa. Cambia una opción o recarga la página para intentarlo de nuevo.',
  page: (page, pages) => `Página ${page} de ${pages}`,
  previousPage: 'Página anterior',
  nextPage: 'Página siguiente',
};
