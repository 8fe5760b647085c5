import type { EmbedMessages } from '../messages';

export const messages: EmbedMessages = {
  title: 'Pon un juego en tu web',
  description:
    'Un juego completo, con pistas, en una o dos líneas de HTML. Es gratis, no muestra anuncios y no rastrea a nadie.',

  choose: 'Elige',
  source: 'Contenido',
  sources: { fresh: 'Juegos siempre nuevos', daily: 'El reto del día', code: 'Un juego concreto' },
  game: 'Juego',
  code: 'Código o enlace',
  codeHelp: (share) => `Pulsa ${share} en cualquier juego para obtener su enlace.`,
  controls: 'Controles',
  controlSets: { full: 'Todos', minimal: 'Solo los botones principales', none: 'Solo la cuadrícula' },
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
  copied: 'Copiado.',
  copyByHand: 'El texto está seleccionado. Solo falta copiarlo.',

  preview: 'Vista previa',
  noPuzzle: 'Pega un código o un enlace para ver aquí su juego.',
  offline: 'No se ha podido cargar la vista previa. ¿Estás sin conexión?',
};
