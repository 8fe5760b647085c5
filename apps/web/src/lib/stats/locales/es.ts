import { grammarOf } from '@puzzles/grid/internal';
import type { StatsMessages } from '../messages';

const { plural } = grammarOf('es');

export const messages: StatsMessages = {
  description: 'Tus resultados en cada tamaño y nivel. Solo cuenta como récord una partida sin pistas.',
  solved: 'Resueltos',
  best: 'Mejor tiempo',
  mean: 'Tiempo medio',
  noRecord: 'Aún sin récord',
  nothingYet: 'Resuelve un pasatiempo y tus tiempos aparecerán aquí.',
  transfer: 'Llévate tu progreso',
  transferText:
    'Tu progreso solo se guarda en este navegador. Expórtalo como copia de seguridad o para sumarlo a otro dispositivo.',
  export: 'Exportar progreso',
  import: 'Importar progreso',
  added: (count: number): string =>
    plural(
      count,
      'Se ha añadido un elemento (partida, resultado o práctica).',
      `Se han añadido ${count} elementos (partidas, resultados y prácticas).`,
    ),
  nothingNew: 'No había nada nuevo en este archivo.',
  unsaved: (count: number): string =>
    plural(
      count,
      'No se ha podido guardar un elemento porque el almacenamiento de este navegador está lleno o bloqueado. Conserva el archivo y vuelve a importarlo cuando haya espacio.',
      `No se han podido guardar ${count} elementos porque el almacenamiento de este navegador está lleno o bloqueado. Conserva el archivo y vuelve a importarlo cuando haya espacio.`,
    ),
  diverged: (count: number): string =>
    plural(
      count,
      'Una partida se jugó de forma distinta aquí y allí. Se conservan los dos intentos, y puedes cambiar de uno a otro en la partida.',
      `${count} partidas se jugaron de forma distinta aquí y allí. Se conservan todos los intentos, y puedes cambiar de uno a otro en cada partida.`,
    ),
  damaged: (count: number): string =>
    plural(count, 'Se ha omitido un elemento dañado.', `Se han omitido ${count} elementos dañados.`),
  notAnExport: 'Este archivo no se exportó desde este sitio o está incompleto. No se ha cambiado nada.',
  newer: 'Este archivo es de una versión posterior. Recarga la página y vuelve a intentarlo.',
  tooLarge: 'Este archivo es demasiado grande para ser una exportación. No se ha cambiado nada.',
  safety: {
    title: 'Protege tu progreso',
    clearing: 'Tu progreso se pierde al borrar los datos del navegador o al cerrar una ventana privada.',
    persistent: 'Este navegador ha aceptado no borrarlo por su cuenta.',
    notPersistent: 'Este navegador no se ha comprometido a conservarlo, y puede borrarlo si falta espacio.',
    safari:
      'Safari lo borra tras siete días de uso sin visitar este sitio. Añadir el sitio a la pantalla de inicio o al Dock lo evita. La aplicación puede empezar vacía, así que exporta aquí e importa allí.',
  },
  remove: 'Eliminar',
  removeGame: (game: string): string => `Eliminar ${game}`,
  removed: 'Se ha eliminado la partida.',
};
