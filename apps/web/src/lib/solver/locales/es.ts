import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('es');

export const messages: SolverMessages = {
  title: 'Resuelve Takuzu y Suguru paso a paso',
  description:
    'Escribe, dibuja o pega cualquier Takuzu (Binairo) o Suguru (Tectonic). Descubre si tiene solución única, cuál es su nivel y el porqué de cada paso.',
  heading: 'Resolver',
  lead: '¿Te has atascado? Copia aquí el juego y mira el porqué de cada paso.',

  game: 'Juego',
  columns: 'Columnas',
  rows: 'Filas',
  distinctLines: 'Sin líneas repetidas',
  pen: 'Dibujar región',
  penDown: 'Dibujando una región. Añade casillas con las flechas o tocándolas y termina con Intro.',
  clear: 'Vaciar',
  help: {
    takuzu: {
      pointer: 'Toca una casilla una o dos veces para poner una ficha. Rellena solo las casillas fijas.',
      keys: 'O escribe las filas de corrido: 1 y 0 o X y O, con Espacio para las casillas vacías.',
    },
    suguru: {
      pointer:
        'Arrastra por las casillas de cada región, o pulsa «Dibujar región» y tócalas. Para corregir una región, vuelve a dibujarla. Después toca una casilla y elige su número.',
      keys: 'Con el teclado: Intro empieza una región, las flechas añaden casillas e Intro la termina. Escribe los números de corrido, con Espacio para las casillas vacías.',
    },
  },

  paste: {
    open: 'Pegar o abrir',
    title: 'Pegar o abrir un juego',
    label:
      'Una cuadrícula en texto o de una hoja de cálculo, un enlace o código de este sitio, una dirección de puzz.link, un ID de Unruly o Seismic, o JSON',
    read: 'Leer el juego',
    file: 'Abrir archivo',
    lookAt: (line) => `Mira la línea ${line}.`,
    howToClarify:
      'Escribe un punto en cada casilla vacía, el tamaño (como «6 6») en una línea sobre la cuadrícula y la palabra «regions» sobre las regiones, si las hay.',
    which: 'Este texto se puede leer de más de una forma. ¿Cuál es tu juego?',
    reading: (number) => `Usar la lectura ${number}`,
    notText:
      'No es un archivo de texto. Guarda la hoja de cálculo como CSV; si es una foto o un PDF, copia el juego en la cuadrícula.',
    failed: 'Ahora no se ha podido leer el juego. Inténtalo de nuevo.',
  },

  solve: 'Resolver',
  cancel: 'Cancelar',
  working: 'Calculando…',
  failures: {
    cancelled: 'Cancelado.',
    failed: 'No se ha podido hacer el cálculo. Comprueba la conexión e inténtalo de nuevo.',
    damagedLink: 'Este enlace está incompleto o tiene un error, y no se ha podido abrir su juego.',
  },

  oneSolution: 'Solución única',
  deducedShown: 'La cuadrícula muestra también lo que se deduce de las casillas fijas.',
  repaired: 'Cambio aplicado:',
  showOther: 'Mostrar la otra solución',

  edit: 'Editar',
  steps: 'Pasos',
  start: 'Inicio',
  back: 'Anterior',
  next: 'Siguiente',
  solution: 'Solución',
  stepOf: (step, steps) => `Paso ${step} de ${steps}`,
  reasoned: (steps) =>
    steps === 0
      ? 'La cuadrícula ya está completa.'
      : `Se resuelve solo con lógica, en ${steps} ${plural(steps, 'paso', 'pasos')}. Míralos de uno en uno y para cuando puedas seguir por tu cuenta.`,
  beyond:
    'Este juego pide más que las técnicas de este sitio. Síguelas hasta donde lleguen o ve directamente a la solución.',
  stuck: {
    title: 'Más allá de nuestras técnicas',
    text: 'Ninguna de nuestras técnicas encuentra un paso desde aquí. Sigue para ver la solución de todos modos.',
  },
  finished: 'Todas las casillas están llenas, y no ha hecho falta adivinar.',
  searched: 'El resto se ha hallado probando todas las posibilidades. Ninguna otra encaja.',
  play: 'Jugar esta cuadrícula',
  saveAs: (format) => `Guardar ${format}`,
};
