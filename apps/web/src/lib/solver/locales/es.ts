import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('es');

export const messages: SolverMessages = {
  title: 'Resuelve Takuzu y Suguru con una foto, paso a paso',
  description:
    'Fotografía, escribe o pega cualquier Takuzu (Binairo) o Suguru (Tectonic). Descubre si tiene solución única, cuál es su nivel y el porqué de cada paso.',
  heading: 'Resolver',
  lead: '¿Te has atascado? Fotografía o copia el juego y mira el porqué de cada paso.',

  game: 'Juego',
  columns: 'Columnas',
  rows: 'Filas',
  distinctLines: 'Sin líneas repetidas',
  options: 'Más opciones',
  extraDisc: {
    shapes: 'Un disco más que aros por línea',
    digits: 'Un 1 más que 0 por línea',
    letters: 'Una X más que O por línea',
  },
  pen: 'Dibujar región',
  penDown: 'Dibujando una región. Añade casillas con las flechas o tocándolas y termina con Intro.',
  clear: 'Vaciar',
  signs: {
    tool: 'Signos',
    pointer: 'Toca entre dos casillas: una vez para =, dos para ×. Desactiva «Signos» para poner fichas.',
    pans: 'Arrastra la cuadrícula si no cabe.',
    keys: 'Con «Signos» activado, escribe = o x y luego pulsa la flecha hacia ese lado de la casilla. Mayús y una flecha alternan entre =, × y ninguno. Esc lo desactiva.',
    repeatedLines: 'Con signos, las líneas pueden repetirse',
    whichSide: (sign) => `Ahora pulsa la flecha hacia el lado donde va el ${sign}.`,
    place: (first, second, sign) => `Entre ${first} y ${second}: ${sign}`,
    none: 'sin signo',
    same: 'signo igual, iguales',
    different: 'aspa, distintas',
  },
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

  givens: {
    tool: 'Generador',
    make: 'Nuevas casillas fijas',
    level: 'Nivel',
    symmetry: 'Simetría de las casillas fijas',
    symmetries: { none: 'Sin simetría', rotate: 'Media vuelta', mirror: 'En espejo' },
    help: 'Dibuja todas las regiones, elige un nivel y pulsa «Nuevas casillas fijas». Sustituyen a los números que haya, y «Deshacer» los recupera.',
    made: (level) =>
      `Tu juego está listo. Nivel: ${level}. Pulsa «Nuevas casillas fijas» para obtener otras, o «Resolver» para ver los pasos, jugarlo o guardarlo.`,
    offer: 'Estas regiones aún no tienen casillas fijas.',
    unfillable: (names) =>
      `Las regiones marcadas (${names}) no se pueden rellenar a la vez: se tocarían números iguales. Vuelve a dibujar una de ellas.`,
    tooLarge: (most) => `Divide primero el área marcada. Una región tiene como máximo ${most} casillas.`,
    size: (min, max) => `Se pueden crear juegos en cuadrículas de ${min} a ${max} filas y columnas.`,
    undecided:
      'La búsqueda terminó sin saber si estas regiones se pueden rellenar. Prueba con una cuadrícula menor o con regiones más grandes.',
    noPuzzle:
      'Estas regiones se pueden rellenar, pero no ha salido ningún juego de este nivel. Inténtalo de nuevo, o cambia el nivel o la simetría.',
    noOther: 'No han salido otras casillas fijas de este nivel para estas regiones.',
  },

  paste: {
    open: 'Pegar o abrir',
    title: 'Pegar o abrir un juego',
    label: 'Una cuadrícula, un enlace o un código',
    help: '¿Qué se puede pegar?',
    formats:
      'Una cuadrícula en texto o de una hoja de cálculo, un enlace o código de este sitio, una dirección de puzz.link, un ID de Unruly o Seismic, o JSON.',
    quoted: (text) => `«${text}»`,
    signs:
      'Si hay signos, escríbelos bajo la cuadrícula: A1=B1 para casillas iguales, B2xB3 para distintas. A1 es la casilla superior izquierda.',
    read: 'Leer el juego',
    file: 'Abrir archivo',
    line: (line) => `Línea ${line}`,
    which: 'Este texto se puede leer de más de una forma. ¿Cuál es tu juego?',
    reading: (number) => `Usar la lectura ${number}`,
    failed: 'Ahora no se ha podido leer el juego. Inténtalo de nuevo.',
    faults: {
      notText: () => 'No es un texto ni una imagen. Guarda la hoja de cálculo como CSV.',
      tooLong: () => 'El texto de un juego puede ocupar 1 MB como máximo.',
      tooManyRows: () => 'Es demasiado grande para un juego: un lado tiene 50 casillas como máximo.',
      noGrid: () => 'En este texto no hay ninguna cuadrícula, código ni enlace.',
      unknownForm: () =>
        'No es un juego en un formato conocido. Se leen: un Takuzu de 1, 0 y «.»; un Suguru con los bordes dibujados, o como casillas fijas y nombres de regiones; JSON; nuestros códigos y enlaces; ID de Unruly, Seismic y puzz.link.',
      secondPuzzle: () => 'Aquí empieza un segundo juego. Pega solo uno.',
      eitherGame: () => 'Esta cuadrícula se puede leer como Takuzu y como Suguru.',
      otherGame: () => 'Es una cuadrícula del otro juego.',
      formNotRead: (name) => `Los juegos en ${name} no se leen. Escribe la cuadrícula como texto.`,
      otherPuzzle: (name) => `Es un juego del tipo ${name}, que no se lee en este formato.`,
      notTectonic: () => 'Sin una T tras el tamaño, un ID de Seismic es de otro juego, no de Suguru.',
      variant: () => 'Este juego es una variante con reglas propias, que no se leen.',
      holes: () => 'Esta cuadrícula tiene huecos, y aquí no puede tenerlos.',
      unknownGiven: () =>
        'Esta cuadrícula tiene una casilla fija de valor desconocido, y aquí no puede tenerla.',
      randomSeed: (program) =>
        `Es solo una semilla aleatoria, que necesita el propio ${program}. Copia el ID que lleva «:».`,
      dailyLink: () => 'Este enlace lleva a un juego diario que aún no existe.',
      damagedId: (program) => `Este texto de ${program} está cortado o mal escrito.`,
      damagedLink: () => 'Este enlace está cortado o mal escrito.',
      jsonSyntax: () => 'En este JSON falta un corchete, unas comillas o una coma.',
      jsonShape: () =>
        'Este JSON no es un juego en un formato conocido. Hace falta una lista de filas, o un objeto con «game», «width», «height», «givens» y, en un Suguru, «regions».',
      jsonValue: () =>
        'En este JSON falta un valor, o los valores no concuerdan. Revisa «game», «width», «height», «givens» y, en un Suguru, «regions».',
      sides: (width, height) =>
        `Esta cuadrícula mide ${width}×${height}, pero un lado tiene de 2 a 50 casillas.`,
      rowLength: (cells, width) =>
        `Esta fila tiene ${cells} ${cells === 1 ? 'casilla' : 'casillas'}, pero la cuadrícula tiene ${width} de ancho.`,
      wrongSize: (stated, width, height) =>
        `El tamaño indicado es ${stated}, pero la cuadrícula tiene ${width} de ancho y ${height} de alto.`,
      sizeHeadings: () => 'Indica «width» y «height», cada uno con su número, o ninguno de los dos.',
      padding: () =>
        'Los campos vacíos del borde pueden ser casillas o margen. Escribe «.» en las casillas vacías, o el tamaño sobre la cuadrícula.',
      underline: () =>
        'Esta línea puede ser un adorno o una fila de casillas vacías. Quítala, o escribe el tamaño encima de la cuadrícula.',
      wordsInRow: () =>
        'Esta línea tiene palabras entre las casillas de una fila. Ponlas en una línea aparte, encima o debajo de la cuadrícula.',
      labelsOrCells: () =>
        'La primera fila o columna puede tener casillas o rótulos. Escribe el tamaño, como «6 6», en una línea aparte sobre la cuadrícula.',
      notSquare: (cells) =>
        `Una cuadrícula en una sola línea necesita un número cuadrado de casillas, como 36, no ${cells}.`,
      secondGrid: () =>
        'Aquí las filas siguen tras una separación. Quítala si es una sola cuadrícula, o pega solo una.',
      oneGridOrSeveral: () => 'Puede ser una cuadrícula o varias. Pega solo una, o escribe su tamaño encima.',
      spacesAsCells: () => 'Un espacio no puede indicar una casilla vacía. Escribe «.» en cada una.',
      notTakuzuCell: (symbol) =>
        `${symbol} no es una casilla de Takuzu. Usa 1 y 0, o X y O, y «.» para las vacías.`,
      rareSymbol: (symbol, usual) =>
        `${symbol} no corresponde a esta cuadrícula, que usa ${usual} para ese tipo de ficha.`,
      tooCommon: (symbol) =>
        `${symbol} está en demasiadas casillas para ser una ficha. Si significa vacía, escribe «.» en su lugar.`,
      zeroOrOther: (other) =>
        `O ${other} es una casilla vacía y 0 un aro, o al revés. Escribe «.» en las casillas vacías.`,
      crossOrEmpty: () =>
        'X puede ser un disco o una casilla vacía. Escribe 1 para los discos y «.» para las vacías.',
      straySign: () =>
        'Un signo de esta línea no está entre dos casillas. Ponlo entre dos casillas de una fila, o justo debajo de una casilla en una línea entre dos filas.',
      crossOrSign: () =>
        'Aquí una x puede ser un signo o una casilla. Alinea las columnas, o escribe 1, 0 y «.» en las casillas.',
      signEntry: () =>
        'Esta línea parece indicar signos, pero no se puede leer. Escribe cada uno como A1=B1 o A1xA2. Si es una nota, pon # delante.',
      signFiller: () =>
        'Esta línea no es una fila completa. Si contiene los signos entre dos filas, escribe guiones en lugar de los puntos.',
      signNumbering: () =>
        'Las filas y columnas de esta lista pueden contarse desde 0 o desde 1. Usa los nombres de las casillas, como en A1=B1.',
      signsAlone: () => 'A estos signos les falta la cuadrícula. Ponla justo encima.',
      signOffBoard: (cell, width, height) =>
        `Un signo nombra ${cell}, pero la cuadrícula tiene ${width} de ancho y ${height} de alto.`,
      signApart: (cell, other) =>
        `${cell} y ${other} no comparten ningún lado, así que no puede haber un signo entre ellas.`,
      signsDiffer: (cell, other) => `Entre ${cell} y ${other} hay un = y un ×. Deja solo uno.`,
      jsonSign: (key) =>
        `En este JSON, ${key} está mal escrito. Cada signo es como {"cells":[0,1],"same":true}, con dos casillas de la cuadrícula, contadas desde 0.`,
      extraDiscSides: (width, height) =>
        `Solo un cuadrado de lado impar puede tener más unos que ceros en cada línea, y esta cuadrícula es de ${width}×${height}.`,
      needsRegions: () =>
        'Un Suguru necesita también sus regiones. Bajo las casillas fijas, deja una línea en blanco y añade un bloque de la misma forma con la región de cada casilla, como «A A B B».',
      needsGivens: () =>
        'Parecen las regiones de un Suguru. Tras una línea en blanco, añade sus casillas fijas en un bloque de la misma forma.',
      eitherBlock: () =>
        'Cualquiera de los dos bloques puede ser el de las regiones. Escribe la palabra «regions» sobre el que lo sea.',
      takuzuBlocks: () =>
        'Estos bloques parecen dos Takuzu. Si son un Suguru, escribe la palabra «regions» sobre sus regiones.',
      thirdBlock: () => 'Aquí empieza un tercer bloque. Un Suguru tiene dos: casillas fijas y regiones.',
      blockHeights: (givens, regions) =>
        `Las casillas fijas y las regiones no tienen el mismo número de filas: ${givens} y ${regions}.`,
      noLabel: (cell) => `Falta el nombre de la región de ${cell}.`,
      notLabel: (symbol) => `El nombre de una región lleva letras o números, no ${symbol}.`,
      notGiven: (symbol) =>
        `${symbol} no es un número de Suguru. Usa del 1 al 9, y «.» para las casillas vacías.`,
      digitTooHigh: (cell, digit, size) =>
        `${cell} tiene un ${digit}, pero su región solo llega hasta ${size}.`,
      regionTooLarge: (cell, size) => `La región de ${cell} tiene ${size} casillas; el máximo es 9.`,
      drawing: () =>
        'El dibujo falla aquí. Todas las líneas deben medir lo mismo, con «+» en las esquinas y «|» o «-» en los bordes.',
      looseBorder: (cell, other) =>
        `El borde entre ${cell} y ${other} no cierra ninguna región. ¿Falta otro?`,
    },
  },

  solve: 'Resolver',
  cancel: 'Cancelar',
  working: 'Calculando…',
  failures: {
    blank: 'Primero rellena la cuadrícula o hazle una foto.',
    cancelled: 'Cancelado.',
    failed: 'No se ha podido hacer el cálculo. Comprueba la conexión e inténtalo de nuevo.',
    damagedLink: 'Este enlace está incompleto o tiene un error, y no se ha podido abrir su juego.',
  },

  oneSolution: 'Solución única',
  lineMissing: (size) => `La cuadrícula es de ${size}. ¿Falta una fila o columna?`,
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
    'Este juego pide más que las técnicas de este sitio. Donde no encuentran nada, un paso toma una casilla de la solución.',
  position: {
    title: 'Tu posición',
    right: 'Hasta ahora no hay ningún error.',
    wrong: (count) => plural(count, 'Hay una casilla mal.', `Hay ${count} casillas mal.`),
    lostNotes: (count) =>
      plural(
        count,
        'En las notas de una casilla falta el número correcto.',
        `En las notas de ${count} casillas falta el número correcto.`,
      ),
    corrected: 'Los pasos empiezan por corregir lo que está marcado.',
    fromGivens: 'Empezar desde las casillas fijas',
    damaged:
      'La posición de este enlace está incompleta o tiene un error, así que el juego empieza desde las casillas fijas.',
  },
  finished: 'Todas las casillas están llenas, y no ha hecho falta adivinar.',
  searched:
    'Todas las casillas están llenas. Donde las técnicas no encontraron nada, la casilla se halló probando todas las posibilidades.',
  play: 'Jugar esta cuadrícula',
  playFromHere: 'Jugar desde aquí',
  downloadPdf: 'Descargar PDF',
  savedPicture: 'La imagen muestra la cuadrícula en este paso.',
  saveAs: (format) => `Guardar ${format}`,
};
