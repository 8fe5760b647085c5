import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Takuzu y Suguru para imprimir: PDF gratis',
  heading: 'Juegos para imprimir',
  description: 'Un PDF con hasta 50 juegos nuevos, todos comprobados y con solución única.',
  kind: 'Qué crear',
  pack: 'Cuadernillo',
  book: 'Libro',
  bookDescription: 'Un libro de hasta 300 juegos, listo para la impresión bajo demanda.',
  noBookForm: 'No se ha podido cargar el formulario del libro. Comprueba la conexión y recarga la página.',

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
  puzzleNumbers: 'Número de referencia en cada juego',
  smallCells: (millimetres) => `Las casillas medirían solo ${millimetres} mm, muy poco para escribir.`,
  fewerToPage: (perPage) => `Con ${perPage} por página tienen tamaño suficiente.`,
  smallerSize: 'Elige un tamaño menor.',
  unprintable: (character) =>
    `No se puede imprimir «${character}». Los textos admiten letras latinas, griegas y cirílicas y símbolos comunes.`,

  download: 'Descargar PDF',
  shuffle: 'Generar otros',
  cancel: 'Cancelar',
  progress: 'Progreso',
  stages: { generating: 'Creando los juegos…', drawing: 'Componiendo las páginas…' },
  outcomes: {
    ready: 'Tu PDF está listo. Búscalo en tus descargas.',
    exhausted:
      'En este tamaño hay muy pocos juegos de este nivel, o ninguno. Elige otro tamaño u otro nivel, o menos juegos.',
    refused: 'Hay que cambiar algo en el formulario.',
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
