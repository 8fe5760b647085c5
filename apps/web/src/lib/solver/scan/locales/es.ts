import { grammarOf } from '@puzzles/grid/internal';
import type { ScanMessages } from '../messages';

const { plural } = grammarOf('es');

export const messages: ScanMessages = {
  button: 'Foto',
  title: 'Leer un juego de una imagen',
  tip: 'Muestra toda la cuadrícula, plana, derecha y con luz uniforme. Solo se lee lo impreso, no lo escrito a mano.',
  take: 'Hacer una foto',
  choose: 'Elegir una imagen',
  otherWays: 'También puedes soltar una imagen en la página o pegar una captura de pantalla.',
  privacy: 'La imagen nunca sale de tu dispositivo ni se guarda.',
  drop: 'Suelta la imagen para leer el juego',
  working: 'Leyendo la imagen…',
  cancel: 'Cancelar',
  retry: 'Reintentar',

  faults: {
    notPicture:
      'Este archivo no es una imagen. Elige una foto o una captura, o usa «Pegar o abrir» para un juego en texto.',
    unreadable: 'No se ha podido abrir este archivo. Elígelo de nuevo.',
    damaged: 'Esta imagen está dañada o incompleta. Guárdala de nuevo o haz otra.',
    tooLarge:
      'Esta imagen es demasiado grande: el límite es de 50 megapíxeles. Recórtala o guárdala más pequeña.',
    document: 'No se leen archivos PDF ni SVG. Haz una captura del juego o guárdalo como PNG o JPEG.',
    noPuzzle: 'No se ha encontrado ningún juego en esta imagen. Si hay uno, marca sus esquinas.',
    noPuzzleThere:
      'No se ha encontrado ningún juego entre estas esquinas. Pon cada una en una esquina exterior de la cuadrícula y comprueba el juego elegido.',
    noScanner:
      'El escáner no ha podido iniciarse. La primera vez necesita conexión: compruébala y vuelve a intentarlo.',
  },
  undecodable: (format) =>
    `Este navegador no puede abrir esta imagen ${format}. Guárdala como JPEG o PNG, o hazle una captura.`,

  corners: {
    title: 'Ajustar esquinas',
    help: 'Toca otro juego o arrastra el marco hasta él. Arrastra los círculos a sus esquinas.',
    frame: 'Marco entero',
    keys: 'Las flechas la mueven, y más lejos con Mayús.',
    names: [
      'Esquina superior izquierda',
      'Esquina superior derecha',
      'Esquina inferior derecha',
      'Esquina inferior izquierda',
    ],
    handle: (name, left, top) => `${name}, al ${left} % desde la izquierda y al ${top} % desde arriba`,
    game: 'Juego',
    anyGame: 'Detectar el juego',
    turn: 'Girar',
    read: 'Leer de nuevo',
  },

  picture: 'Tu imagen',
  straightened: 'El juego de tu imagen, enderezado',
  remove: 'Quitar imagen',
  doubtful: 'Dudosa: compara esta casilla con la imagen',
  unchecked: (count) =>
    plural(
      count,
      'Hay una casilla dudosa de la imagen sin revisar.',
      `Hay ${count} casillas dudosas de la imagen sin revisar.`,
    ),
  leave: '¿Salir y perder la imagen y sus dudas?',
  improper: {
    more: '¿Qué más puede fallar?',
    size: (size) =>
      `La cuadrícula se ha leído como ${size}. Si falta una fila o columna, haz una foto de toda la cuadrícula.`,
    written: {
      takuzu: 'Borra las fichas que hayas escrito tú: solo las impresas son fijas.',
      suguru: 'Borra los números que hayas escrito tú: solo los impresos son fijos.',
    },
  },
  review: {
    sure: 'Leído sin dudas.',
    done: 'No queda nada por revisar.',
    compare: 'Compara la cuadrícula con la imagen y pulsa «Resolver».',
    cell: (name) => `¿Está bien ${name}?`,
    left: (count) => plural(count, 'Queda una duda.', `Quedan ${count} dudas.`),
    mend: {
      takuzu: 'Si no, tócala para cambiar su ficha.',
      suguru: 'Si no, elige su número o bórralo.',
    },
    pair: {
      border: (cell, other) => `¿Un borde entre ${cell} y ${other}?`,
      noBorder: (cell, other) => `¿Sin borde entre ${cell} y ${other}?`,
      same: (cell, other) => `¿Un = entre ${cell} y ${other}?`,
      different: (cell, other) => `¿Un × entre ${cell} y ${other}?`,
      noSign: (cell, other) => `¿Sin signo entre ${cell} y ${other}?`,
    },
    both: 'Mira también las dos casillas.',
    border: {
      add: 'Poner borde',
      remove: 'Quitar borde',
      choose: 'Este borde no puede cambiar solo. ¿Qué coincide con la imagen?',
      join: (cell, other) => `Unir las regiones de ${cell} y ${other}`,
      move: (cell, other) => `Pasar ${cell} a la región de ${other}`,
      detach: (cell) => `Hacer de ${cell} una región aparte`,
    },
    sign: {
      same: 'Poner un = aquí',
      different: 'Poner un × aquí',
      none: 'Quitar el signo',
    },
    key: (one, other) => `${one} es la X, el 1 o un color de la imagen, y ${other} el otro símbolo.`,
    confirm: 'Está bien',
    next: 'Siguiente',
    showWhole: 'Ver la imagen',
    showBoard: 'Ver la cuadrícula',
    closeUp: (name) => `${name} en la imagen, ampliada`,
  },
};
