import type { EmbedMessages } from '../messages';

export const messages: EmbedMessages = {
  title: 'Pon un juego en tu web',
  description:
    'Un juego completo, con pistas, en una o dos líneas de HTML. Es gratis, no muestra anuncios y no rastrea a nadie.',

  choose: 'Elige',
  source: 'Contenido',
  sources: {
    fresh: 'Juegos siempre nuevos',
    daily: 'El reto del día',
    series: 'Tu propio reto diario',
    code: 'Un juego concreto',
  },
  game: 'Juego',
  code: 'Código o enlace',
  codeHelp: (share) => `Pulsa ${share} en cualquier juego para obtener su enlace.`,
  series: 'Nombre de tu reto diario',
  seriesHelp:
    'El mismo nombre y las mismas opciones dan los mismos retos en papel y aquí. Otras opciones dan otros retos, y los lectores empiezan entonces una racha nueva.',
  longSeries: 'Este nombre es demasiado largo. Puede tener hasta 100 caracteres.',
  otherSize: 'Otro',
  width: 'Columnas',
  height: 'Filas',
  stars: (count) => `${count} ${count === 1 ? 'estrella' : 'estrellas'}`,
  weeks: { rising: 'De menos a más', week: 'Estrellas por día' },
  symmetry: 'Simetría de las casillas fijas',
  symmetries: { none: 'Ninguna', rotate: 'Media vuelta', mirror: 'En espejo' },
  repeatLines: 'Las líneas pueden repetirse',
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
    script: 'El juego se adapta a tu página y crece con su contenido.',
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
  command: 'Comando para los mismos retos en papel',
  copyCommand: 'Copiar comando',
  commandHelp:
    'Escribe el reto y la solución de cada día en archivos SVG. Cambia las fechas como necesites. La sintaxis es la de bash y zsh.',
  copied: 'Copiado.',
  copyByHand: 'El texto está seleccionado. Solo falta copiarlo.',

  preview: 'Vista previa',
  noPuzzle: 'Pega un código o un enlace para ver aquí su juego.',
  noSeries: 'Pon nombre a tu reto diario para verlo aquí.',
  previewDate: 'Día que quieres ver',
  previewDateHelp: 'Puede ser futuro, y no se incluye en el HTML.',
  offline: 'No se ha podido cargar la vista previa. ¿Estás sin conexión?',
};
