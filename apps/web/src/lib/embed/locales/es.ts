import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Pon un juego en tu web',
  description:
    'Un juego completo, con pistas, en una o dos líneas de HTML. Es gratis, no muestra anuncios y no rastrea a nadie.',

  source: 'Contenido',
  sources: {
    fresh: 'Juegos siempre nuevos',
    daily: 'El reto del día',
    series: 'Tu propio reto diario',
    code: 'Un juego concreto',
  },
  code: 'Código o enlace',
  codeHelp: (share) => `Pulsa ${share} en cualquier juego para obtener su enlace.`,
  series: 'Nombre de tu reto diario',
  seriesHelp:
    'El nombre y las opciones deciden el reto de cada día. Las rachas de los lectores van con el nombre, así que da uno distinto a cada reto diario.',
  longSeries: 'Este nombre es demasiado largo. Puede tener hasta 100 caracteres.',
  weeks: { rising: 'De menos a más', week: 'Estrellas por día' },
  distinctLines: 'Sin líneas repetidas',
  linesMustRepeat: (shape) =>
    `Una cuadrícula de ${shape} tiene demasiadas líneas para que todas sean distintas, así que en esta las filas y las columnas pueden repetirse.`,
  readersSymbols: 'Los que elija el lector',
  controls: 'Controles',
  controlSets: { full: 'Todos', minimal: 'Solo los botones principales', none: 'Solo la cuadrícula' },
  shareUrl: 'Enlace de un resultado compartido',
  shareUrlHelp: 'Déjalo vacío para enlazar la página que muestra el juego.',
  badShareUrl: 'Escribe el enlace completo, empezando por https://.',
  remember: 'Guardar las partidas en el navegador de cada lector',
  rememberHelp:
    'Solo el navegador de cada lector guarda estas partidas, y puede borrarlas. Safari lo hace tras siete días sin visitar tu sitio, y olvida las partidas de un iframe al cerrarse. Si las rachas importan, usa el script y no el iframe.',

  paste: 'Pégalo en tu página',
  kind: 'Método',
  kinds: { script: 'Script', iframe: 'Iframe' },
  kindHelp: {
    script: 'El juego ocupa el ancho que le deja tu página y crece con su contenido.',
    iframe: 'Para blogs y plataformas escolares que no admiten scripts.',
  },
  snippet: 'HTML',
  copy: 'Copiar',
  checkingWeek: 'Comprobando que cada día tiene su reto…',
  missingDays: (days) =>
    `Estos días no tendrían reto y los lectores verían un error: ${days}. Dales otras estrellas o elige otro tamaño.`,
  noDays: 'Ningún día tendría reto y los lectores verían un error. Elige otro nivel u otro tamaño.',
  weekUnchecked:
    'No se ha podido comprobar que cada día tiene su reto. Mira cada día de una semana en la vista previa antes de usar este HTML.',
  onPaper: 'Los mismos retos en papel',
  command: 'Comando para bash o zsh',
  copyCommand: 'Copiar comando',
  commandHelp:
    'Hace falta «puzzles», el programa para Node.js del paquete @puzzles/cli. Escribe el reto y la solución de cada día en archivos SVG. Cambia las fechas como necesites.',
  copied: 'Copiado.',
  copyByHand: 'El texto está seleccionado. Solo falta copiarlo.',

  preview: 'Vista previa',
  noPuzzle: 'Pega un código o un enlace para ver aquí su juego.',
  noSeries: 'Pon nombre a tu reto diario para verlo aquí.',
  previewDate: 'Día que quieres ver',
  offline: 'No se ha podido cargar la vista previa. ¿Estás sin conexión?',
};
