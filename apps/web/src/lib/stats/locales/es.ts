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
    'Guarda tus partidas, resultados, rachas y prácticas en un archivo y ábrelo en otro dispositivo. Se suma a lo que ya haya allí, y no se pierde nada.',
  export: 'Exportar progreso',
  import: 'Importar progreso',
  added: (count: number): string =>
    plural(count, 'Se ha añadido un elemento.', `Se han añadido ${count} elementos.`),
  nothingNew: 'No había nada nuevo en este archivo.',
  damaged: (count: number): string =>
    plural(count, 'Se ha omitido un elemento dañado.', `Se han omitido ${count} elementos dañados.`),
  notAnExport: 'Este archivo no se exportó desde este sitio o está incompleto. No se ha cambiado nada.',
  newer: 'Este archivo es de una versión posterior. Recarga la página y vuelve a intentarlo.',
  tooLarge: 'Este archivo es demasiado grande para ser una exportación. No se ha cambiado nada.',
};
