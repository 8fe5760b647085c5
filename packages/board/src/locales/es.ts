import { grammarOf } from '@puzzles/grid/internal';
import type { Messages } from '../messages';

const { and, plural } = grammarOf('es');

export const messages: Messages = {
  games: { takuzu: 'Takuzu', suguru: 'Suguru' },
  levels: { easy: 'Fácil', medium: 'Medio', hard: 'Difícil', expert: 'Experto', master: 'Maestro' },
  stars: (count) => `Dificultad: ${count} de 7 estrellas`,
  rules: {
    takuzu: [
      'Nunca tres fichas iguales seguidas.',
      'Cada tipo ocupa la mitad de cada fila y de cada columna.',
      'No hay dos filas iguales, ni dos columnas.',
    ],
    suguru: [
      'Una región de 3 casillas lleva del 1 al 3; una de 5, del 1 al 5, y así sucesivamente.',
      'Dos números iguales nunca se tocan, ni siquiera en diagonal.',
    ],
  },
  rulesTitle: 'Reglas',

  cell: {
    board: (game, width, height) => `${game}, ${width} por ${height}`,
    empty: 'vacía',
    disc: 'disco',
    ring: 'aro',
    given: 'fija',
    notes: (digits) => `${plural(digits, 'nota', 'notas')} ${and(digits)}`,
    region: (name, size) => `región de ${name}, con ${size} ${plural(size, 'casilla', 'casillas')}`,
    faults: {
      triple: 'error: tres iguales',
      count: 'error: demasiadas fichas de un tipo en esta línea',
      'twin-lines': 'error: dos líneas iguales',
      wrong: 'error: número incorrecto',
      clash: 'error: el mismo número está en una casilla vecina o en la misma región',
      'lost-note': 'error: falta el número correcto en las notas',
    },
    rowCounter: (row, room) => `En la fila ${row} queda sitio para ${room}`,
    columnCounter: (column, room) => `En la columna ${column} queda sitio para ${room}`,
  },

  size: 'Tamaño',
  level: 'Nivel',
  classics: 'Juegos clásicos',
  newPuzzle: 'Nuevo juego',
  ownGame: 'Mi partida',
  sharedPuzzle: 'Juego compartido',
  sharedPosition: 'Posición compartida',
  earlierGame: 'Partida anterior',
  puzzleNumber: (number) => `N.º ${number}`,
  time: 'Tiempo',
  pause: 'Pausa',
  paused: 'En pausa',
  resume: 'Continuar',
  keypad: 'Teclado numérico',
  erase: 'Borrar',
  close: 'Cerrar',
  tryAgain: 'Reintentar',
  cellSize: 'Tamaño de casilla',
  leaveFocus: 'Salir',
  copyText: 'Copia este texto',
  helpRequest: (game) => `No avanzo en este ${game}. ¿Ves el siguiente paso?`,

  tools: {
    undo: 'Deshacer',
    redo: 'Rehacer',
    notes: 'Notas',
    counters: 'Recuento',
    hint: 'Pista',
    autoNotes: 'Anotar todo',
    check: 'Revisar',
    focus: 'Modo enfoque',
    share: 'Compartir',
    print: 'Imprimir',
    restart: 'Reiniciar',
    more: 'Más',
    checkpoint: 'Marcar este punto',
    backToCheckpoint: 'Volver al punto marcado',
    lastCorrect: 'Volver al último acierto',
    takeBack: 'Recuperar el juego anterior',
    switchAttempt: 'Cambiar al otro intento',
    askForHelp: 'Pedir ayuda',
    solver: 'Abrir en Resolver',
    replay: 'Ver repetición',
  },

  settings: {
    title: 'Ajustes',
    showErrors: 'Mostrar errores',
    errorMarks: { wrong: 'Números incorrectos', rules: 'Solo reglas rotas', none: 'Solo al revisar' },
    digitFirst: 'Número primero',
    hideClock: 'Ocultar el reloj',
    largerRegions: 'Regiones más grandes',
    skipNudge: 'Las pistas van directas a la explicación',
    symbols: 'Símbolos',
    symbolSets: { shapes: 'Discos y aros', digits: '1 y 0', letters: 'X y O' },
  },

  hint: {
    title: 'Pista',
    explain: 'Ver por qué',
    alwaysExplain: 'Saltar siempre este paso',
    apply: 'Aplicar',
    back: 'Atrás',
    readOn: 'Seguir leyendo',
    howItWorks: 'Cómo funciona',
  },

  notices: {
    replaced: 'Aquí tienes un juego nuevo.',
    takeBack: 'Deshacer',
    restarted: 'Se ha vaciado la cuadrícula.',
    fromPosition: 'Estas jugadas vienen del enlace. La partida no cuenta.',
    otherAttempt: 'Tienes otro intento de este juego.',
    switchAttempt: 'Cambiar',
    checkpointSet: 'Punto marcado.',
    wentBack: (moves) =>
      `Has retrocedido ${moves} ${plural(moves, 'jugada', 'jugadas')}, hasta justo antes del primer error.`,
    noMistakes: 'Ningún error por ahora.',
    mistakes: (count) => plural(count, 'Hay un número incorrecto.', `Hay ${count} números incorrectos.`),
    lostNotes: (count) =>
      plural(count, 'En una casilla falta la nota correcta.', `En ${count} casillas falta la nota correcta.`),
    brokenRules: 'Las casillas marcadas rompen una regla.',
    noBrokenRules: 'No se rompe ninguna regla por ahora.',
    fullButWrong: 'Está completo, pero aún hay algo mal.',
    linkCopied: 'Enlace copiado.',
    resultCopied: 'Resultado copiado.',
    printing: 'Creando el PDF…',
    failed: 'No ha funcionado. Inténtalo de nuevo.',
    newDay: 'Ha empezado un nuevo día.',
    todaysPuzzle: 'Reto de hoy',
    unfinishedDaily: 'El reto de ayer está sin terminar.',
  },

  troubles: {
    'cannot-save':
      'El almacenamiento de este navegador está lleno o bloqueado. Puedes jugar, pero no se guardará nada.',
    damaged: 'Algunos datos guardados estaban dañados y se han apartado. El resto sigue como lo dejaste.',
    newer: 'Algunos datos guardados son de una versión posterior y se han apartado sin cambios.',
  },

  badSetup: 'Este juego no está bien configurado.',
  unavailable: 'No se ha encontrado ningún juego de este tamaño y nivel. Elige otro tamaño u otro nivel.',
  errors: {
    BAD_OPTION: 'Ese juego no existe.',
    BAD_PUZZLE: 'Este juego no es válido.',
    BAD_CODE: 'El enlace o código de este juego está incompleto o mal escrito. Vuelve a pedirlo.',
    NEWER_VERSION: 'Este juego es de una versión posterior. Recarga la página e inténtalo de nuevo.',
    BAD_TEXT: 'Este texto no es un juego.',
    AMBIGUOUS_TEXT: 'Este texto se puede leer de dos maneras.',
    TOO_LARGE: 'Este juego es demasiado grande.',
    NOT_UNIQUE: 'Este juego no tiene exactamente una solución, así que no se puede jugar.',
    GAVE_UP: 'No se ha podido resolver este juego.',
    unknown: 'No se ha podido cargar el juego.',
  },

  win: {
    title: (time) => `Resuelto en ${time}`,
    record: 'Tu mejor tiempo',
    streak: (days) => `Racha: ${days} ${plural(days, 'día', 'días')}`,
    hints: (count) => (count === 0 ? 'Sin pistas' : `${count} ${plural(count, 'pista', 'pistas')}`),
    mistakes: (count) =>
      count === 0
        ? 'Sin errores señalados'
        : `${count} ${plural(count, 'error señalado', 'errores señalados')}`,
    difficulty: 'Dificultad',
    share: 'Compartir resultado',
    techniques: 'Este juego requería',
    practise: 'Para practicar',
    next: 'Siguiente juego',
  },
};
