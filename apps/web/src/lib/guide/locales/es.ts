import type { GuideCatalogue } from '../guide-text';

export const messages: GuideCatalogue = ({ tools, settings, hint, erase, pause, cellSize, win }) => ({
  contents: 'En esta guía',
  headings: {
    controls: 'Controles',
    levels: 'Qué significan los niveles',
    techniques: 'Técnicas',
    making: 'Cómo se crean los juegos',
    names: 'Nombres y parientes',
    questions: 'Preguntas',
  },
  firstGame: 'Aprende con una primera partida',
  backToGame: 'Volver a la partida',
  controls: [
    [
      'Si te atascas',
      `*${tools.hint}* te dice primero dónde mirar. Después, *${hint.explain}* nombra la técnica y resalta las casillas, y puedes hacer tú la jugada o pulsar *${hint.apply}*. Si hay un error en la cuadrícula, es lo primero que señala la pista. En *${tools.more}*, *${tools.askForHelp}* te da un enlace a tu posición para enviarlo a alguien, y *${tools.solver}* explica cada paso a partir de ahí. Las pistas nunca se agotan: si un juego de otro sitio se resiste a todas las técnicas, la pista lo dice y ofrece una casilla de la solución.`,
    ],
    [
      'Volver atrás',
      `*${tools.undo}* llega hasta la primera jugada. En *${tools.more}*, *${tools.checkpoint}* guarda una posición a la que regresar, y *${tools.lastCorrect}* retrocede hasta justo antes de tu primer error.`,
    ],
    [
      'Cuadrículas grandes y el reloj',
      `*${tools.focus}* (en *${tools.more}*) cede toda la pantalla a la cuadrícula, con el control *${cellSize}*; el botón Atrás lo cierra. *${settings.hideClock}* está en *${tools.more}*.`,
    ],
    [
      'Compartir y rachas',
      `Al terminar, *${win.share}* envía tu tiempo sin desvelar nada. Un reto diario empezado en su día cuenta para la racha hasta una hora después de medianoche.`,
    ],
  ],
  questions: [
    [
      '¿Hay que adivinar alguna vez?',
      'Nunca. Todos los juegos creados aquí tienen una sola solución, y las técnicas de esta página llegan a ella. Ni siquiera el «¿y si…?» es adivinar: sigues una jugada hasta que incumple una regla, lo que demuestra que era falsa.',
    ],
    [
      '¿Qué cuenta como mejor tiempo?',
      `Solo una partida sin pistas, y *${tools.lastCorrect}* cuenta como pista. El reloj se detiene si pulsas *${pause}*, cambias de pestaña o pierdes de vista la cuadrícula, así que leer esto te sale gratis.`,
    ],
    [
      '¿Qué se guarda?',
      'Cada jugada, en cuanto la haces. Cada tamaño conserva su propia cuadrícula, con su reloj y su historial, y ni el juego del día ni uno compartido la sustituyen. Todo se queda en este navegador. Para llevar tu progreso a otro dispositivo, expórtalo desde la página de estadísticas.',
    ],
  ],
  keyboard: {
    title: 'Teclado',
    names: {
      Ctrl: 'Ctrl',
      Shift: 'Mayús',
      Space: 'Espacio',
      Enter: 'Intro',
      Backspace: 'Retroceso',
      Delete: 'Supr',
    },
    effects: {
      step: 'Moverse',
      piece: 'Poner un disco, un aro',
      cycle: 'Alternar disco, aro y vacío',
      digit: 'Escribir un número',
      note: 'Escribir una nota',
    },
  },
  levels: {
    lead: 'El nivel indica la técnica más difícil que vas a necesitar. No depende del tamaño de la cuadrícula ni de cuánto venga ya puesto: un juego grande y fácil es un largo paseo; uno pequeño de experto, una cuesta corta y empinada.',
    stars:
      'Las estrellas, de una a siete, indican lo difícil que resulta un juego, sea cual sea su tamaño. Las ves al ganar y en la página «Resolver». Salen de un modelo de cómo resuelve una persona: un paso cuenta más cuanto más difícil es su técnica y cuantos menos pasos hay disponibles. El modelo se ha contrastado con los niveles de editoriales, pero no con tiempos de personas reales.',
    figures: 'Los niveles en cifras',
    columns: { stars: 'Estrellas', givens: 'Fijas', steps: 'Pasos' },
    method: (puzzles, size) =>
      `Medias de ${puzzles} juegos de ${size}×${size} por nivel, del mismo generador con el que juegas. Cada paso es una pista. Los retos diarios solo se rigen por el nivel, así que sus estrellas pueden variar.`,
  },
  example: {
    title: 'ejemplo resuelto',
    back: 'Atrás',
    next: 'Siguiente paso',
    again: 'Repetir',
    practise: 'Practicar esta técnica',
  },

  takuzu: {
    title: 'Cómo se juega al Takuzu',
    lead: 'Dos tipos de ficha, tres reglas y nada de cálculo. Se aprende en un minuto, y un mes después sigues descubriendo trucos.',
    rules:
      'Rellena cada casilla con un disco o un aro. Las reglas valen en horizontal y en vertical, nunca en diagonal, y llamamos línea tanto a una fila como a una columna. Las fichas de las casillas sombreadas son fijas y no se pueden cambiar.',
    controls: [
      [
        'Poner fichas',
        'Toca una casilla, o haz clic, una vez para poner un disco, otra para un aro y una tercera para vaciarla. Una pulsación larga o el botón derecho va al revés, directo al aro. Arrastra a lo largo de una línea para repetir la ficha en varias casillas; con deshacer una vez se borra el trazo entero.',
      ],
      ['Elegir un juego', 'Elige el tamaño y el nivel en las dos listas.'],
    ],
    levels: {
      easy: 'Parejas, huecos y recuento.',
      medium: 'Averiguar dónde cabe el último disco o aro de una línea.',
      hard: 'Comparar líneas y pensar con dos fichas de antelación.',
      expert: 'Leer una línea entera o seguir una suposición.',
      master: 'Una suposición que exige por el camino las técnicas más difíciles.',
    },
    strategyTitle: 'Estrategia',
    strategy: [
      [
        'Mira antes de contar',
        'Recorre primero la cuadrícula en busca de parejas y huecos, que saltan a la vista sin pensar. Cada ficha que pones está también en una línea que va en el otro sentido: échale un vistazo antes de seguir.',
      ],
      [
        'Luego, las líneas más llenas',
        'Cuando se agoten los patrones, cuenta, empezando por las líneas con menos casillas vacías. Fíjate en qué tipo se está acabando. El que escasea es el que decide.',
      ],
      [
        'Deja que el juego lleve la cuenta',
        `*${tools.counters}* muestra lo que le falta a cada línea. Un 0 significa que puedes completarla de golpe. Un 1 o un 2 junto a un número mayor suele esconder la siguiente deducción.`,
      ],
      [
        'Compara tarde y supón al final',
        'La tercera regla solo aprieta cuando hay una línea completa, así que cada vez que termines una, busca otra a medias que se le parezca. Reserva las suposiciones para cuando falle todo lo demás.',
      ],
    ],
    techniquesLead:
      'Estas nueve, de la más sencilla a la más difícil, resuelven todos los juegos sin signos. Las casillas se nombran por columna y fila: C2 es la tercera casilla de la segunda fila. En los ejemplos, un marco fino señala los indicios, y uno discontinuo, la conclusión.',
    techniques: {
      pair: {
        summary: 'Dos fichas iguales seguidas piden el otro tipo en ambos extremos.',
        text: 'Es la primera regla en acción, y la jugada que más vas a hacer. No olvides los dos extremos ni las columnas: las parejas verticales se escapan con mucha más facilidad.',
      },
      gap: {
        summary: 'Una casilla vacía entre dos fichas iguales lleva el otro tipo.',
        text: 'Un trío también se puede cerrar por el centro. Al rellenar un hueco suele nacer una pareja en la línea que lo cruza, y un patrón va tirando del otro por toda la cuadrícula.',
      },
      count: {
        summary: 'Una línea que ya tiene todas las fichas de un tipo lleva el otro en las demás casillas.',
        text: 'A cada tipo le toca media línea: tres casillas de seis, cinco de diez. En cuanto uno cubre su cupo, la línea está resuelta, por muchas casillas que queden vacías.',
      },
      'last-of-kind': {
        summary: 'En la línea solo cabe una ficha más de un tipo, y hace falta en un tramo concreto.',
        text: 'Busca tres casillas seguidas sin ninguna ficha del tipo escaso. Necesitan una, o serían tres iguales. Como solo queda una, ya tiene dueño, y todas las casillas vacías fuera de ese tramo llevan el otro tipo. No hace falta saber dónde va exactamente.',
      },
      'twin-lines': {
        summary: 'Una línea con dos casillas vacías no puede acabar siendo copia de otra ya completa.',
        text: 'Una línea a la que le faltan un disco y un aro se puede terminar de dos maneras. Si hasta ahora coincide con una paralela completa, una de ellas está prohibida. Copia las dos fichas de la línea completa, pero al revés.',
      },
      'two-of-kind': {
        summary: 'En la línea caben dos fichas más de un tipo, y las dos tienen dueño.',
        text: 'La idea de la última ficha, por partida doble. Encuentra dos tramos separados que necesiten, cada uno, una ficha del tipo escaso. Agotan las existencias y no dejan ninguna para las casillas de fuera. Se da sobre todo en las líneas largas.',
      },
      'line-analysis': {
        summary: 'Aquello en lo que coinciden todas las formas válidas de terminar una línea es seguro.',
        text: 'Aquí las tres reglas trabajan juntas en una sola línea. Prueba el tipo escaso en una casilla y termina la línea de cabeza. Si todos los intentos acaban en tres iguales, en demasiadas de un tipo o en la copia de una línea completa, la casilla lleva el otro tipo.',
      },
      'what-if': {
        summary: 'Supón una ficha, sigue lo que obliga a poner y tropieza con una regla incumplida.',
        text: 'Cuando ninguna línea suelta prenda, elige una casilla donde una ficha desencadenaría parejas, huecos y recuentos, y síguelos. Si se incumple una regla, la suposición era falsa. Si no, no has demostrado nada: deshazlo todo y prueba en otro sitio.',
      },
      'deep-what-if': {
        summary: 'Supón una ficha y síguela también con las técnicas más difíciles, hasta que algo falle.',
        text: 'Un «¿y si…?» sencillo solo sigue parejas, huecos y recuentos, y en un juego de maestro pueden agotarse antes de que se incumpla una regla. Continúa entonces con las demás técnicas, como si la ficha supuesta fuera segura. Una línea que ya no se puede terminar también es un callejón sin salida. Sigues suponiendo una sola ficha cada vez.',
      },
      sign: {
        summary:
          'Una ficha decide la casilla al otro lado de su signo: el mismo tipo con =, el otro con\u00a0×.',
        text: 'Empieza por aquí, y vuelve después de cada jugada. Un signo vale en los dos sentidos y, cuando hay varios seguidos, una sola ficha resuelve toda la cadena, aunque doble esquinas.',
      },
      'equal-pair': {
        summary: 'Dos casillas vacías unidas por = son distintas de la ficha que tienen al lado en su línea.',
        text: 'Las dos casillas ya son una pareja, aunque no sepas de qué tipo. Si fueran como la ficha de al lado, habría tres iguales seguidas. Solo cuenta una ficha alineada con la pareja, no una que quede a un costado.',
      },
    },
    signs: {
      title: 'Takuzu con signos',
      lead: `Activa *${settings.signs}* bajo el tablero y aparecerán pequeños signos entre algunas casillas. Hay juegos así de todos los tamaños y niveles, con sus propias partidas guardadas y estadísticas.`,
      otherRules:
        'Las dos primeras reglas del Takuzu siguen valiendo, pero la tercera no: las líneas pueden repetirse. Dos casillas vecinas sin signo pueden ser iguales o distintas.',
      techniquesLead:
        'Los signos añaden dos técnicas fáciles. Las demás siguen sirviendo, salvo la comparación de líneas, y una suposición también se sigue a través de los signos.',
      patternsTitle: 'Patrones en una línea',
      patternsSummary:
        'A partir del nivel medio se cuenta también con los signos cuyas casillas siguen vacías.',
      patternsLead: 'Cada ejemplo es una fila de seis, que lleva tres discos y tres aros.',
      patterns: {
        'cross-and-last': [
          'Un × gasta la última ficha',
          'Vaya como vaya, un × lleva un disco y un aro, así que cuéntalos ya. Si ese es el último disco de la línea, todas sus demás casillas vacías son aros.',
        ],
        'two-crosses': [
          'Dos × cuentan el doble',
          'Dos × que no comparten casilla llevan dos discos y dos aros. En una línea de seis queda uno de cada, así que las otras dos casillas son distintas.',
        ],
        'equal-and-last': [
          'Un = no puede llevar la última ficha',
          'Un = necesita dos fichas del mismo tipo. Si en la línea solo cabe un disco más, sus dos casillas son aros.',
        ],
        'equal-at-end': [
          'Un = en el extremo de una línea de seis',
          'La pareja es distinta de la casilla del otro extremo. Si las tres fueran discos, las tres casillas de en medio serían aros. En líneas más largas no se cumple.',
        ],
        'equal-and-sides': [
          'Un = y las casillas de ambos lados',
          'Las casillas de antes y de después de una pareja llevan el otro tipo. Entre las cuatro suman dos discos y dos aros, igual que dos ×, y en una línea de seis las otras dos son distintas.',
        ],
      },
      extraDisc: [
        'Otra regla añadida: el disco de más',
        'Una línea de longitud impar no se puede partir por la mitad, así que un tipo tiene una ficha más. Unas editoriales admiten cualquiera de los dos, y otras se la dan siempre a los discos, o unos: cuatro discos y tres aros en una línea de siete. Cuenta con esos cupos y las técnicas sirven igual. En la página Resolver puedes elegir esta regla.',
      ],
    },
    making: [
      'Cada juego se crea en tu navegador, solo para ti. El generador empieza por el final, con una cuadrícula llena al azar que cumple las tres reglas, y va quitando fichas de una en una.',
      'Tras quitar cada una, vuelve a resolver la cuadrícula solo con las técnicas del nivel que has elegido. Si se atasca, repone la ficha. Lo que queda se resuelve razonando, lo que demuestra además que la solución es única. Si un juego sale más fácil de lo que pediste, se descarta. A partir del nivel difícil, cada juego nuevo también se evalúa, y solo se conserva si tiene las estrellas de su nivel.',
    ],
    names:
      'El Takuzu también se publica como Binairo, Binero, Binoxxo, Tic-Tac-Logic, Tohu-Wa-Vohu o, sin más, puzle binario. Las fichas van del 1 y el 0 a la X y la O, pero el juego es el mismo.',
    relatives: [
      [
        'Sin la tercera regla',
        'Algunas editoriales admiten líneas iguales. Todo lo de aquí sirve para sus juegos, salvo los razonamientos que comparan una línea con otra.',
      ],
      [
        'Sudoku',
        'A veces se llama al Takuzu sudoku binario, pero comparten poco más que el cuadrado. El sudoku pregunta cuál de nueve números encaja. Aquí cada casilla tiene solo dos opciones: descartar una equivale a poner la otra, y no hacen falta notas.',
      ],
    ],
    questions: [
      [
        '¿Por qué discos y aros?',
        `Una forma llena y otra hueca crean patrones que se ven de un vistazo, con tema claro u oscuro y distingas o no los colores. Si prefieres 1 y 0, o X y O, cambia *${settings.symbols}* en *${tools.more}*.`,
      ],
      [
        '¿Por qué se ha puesto roja una línea?',
        `Tres fichas iguales se ponen rojas ellas mismas. La línea recibe un fondo rojo rayado cuando tiene demasiadas de un tipo, o cuando está completa y es igual a otra. El rojo solo señala reglas incumplidas, así que una ficha puede estar mal sin él. Para jugar sin estas marcas, desactiva *${settings.showErrors}*.`,
      ],
      [
        '¿Qué significan los números del recuento?',
        'Los dos números junto a una fila, o bajo una columna, son los discos y los aros que aún le faltan. Se tachan cuando la línea está completa y se recuadran en rojo cuando tiene demasiadas fichas de un tipo. Usarlos no afecta a tus tiempos ni a tus récords.',
      ],
    ],
  },

  suguru: {
    title: 'Cómo se juega al Suguru',
    lead: 'Números pequeños, formas caprichosas y dos reglas. Todo ocurre entre vecinos, así que cada número que pones te dice algo de las casillas que lo rodean.',
    rules:
      'Las regiones son las figuras que encierran las líneas gruesas, y cada casilla lleva un número. Una casilla toca hasta otras ocho, sean de la región que sean. Las filas y las columnas no cuentan: un número puede repetirse en una fila cuantas veces haga falta.',
    controls: [
      [
        'Escribir números',
        `Elige una casilla y luego un número. La cuadrícula sombrea su región y sus vecinas, y el teclado ofrece solo los números que caben en la región. Si repites el número o pulsas *${erase}*, la casilla se vacía. Con el interruptor *${settings.digitFirst}*, en *${tools.more}*, eliges un número y luego tocas las casillas. Las teclas numéricas sirven entonces para elegir, y Espacio o Intro escribe el número.`,
      ],
      [
        'Tomar notas',
        `Con *${tools.notes}*, los números entran en pequeño, como a lápiz. *${tools.autoNotes}* (en *${tools.more}*) escribe por ti todos los candidatos. Al poner un número, desaparece de las notas de su región y de las casillas que lo tocan.`,
      ],
      [
        'Las pistas y tus notas',
        'No hace falta que apuntes todos los candidatos. Una pista solo se apoya en las notas de una casilla si las técnicas pueden descartar todo lo que falta en ellas. Si a las notas les falta el número correcto, la pista repone todos los candidatos que nada descarta, para no desvelarlo.',
      ],
      [
        'Errores',
        `*${settings.showErrors}*, en *${tools.more}*, tiene tres opciones: *${settings.errorMarks.wrong}*, *${settings.errorMarks.rules}* y *${settings.errorMarks.none}*. *${tools.check}* (en *${tools.more}*) encuentra los números equivocados y también las notas que han perdido el número correcto.`,
      ],
    ],
    levels: {
      easy: 'Únicos: un solo sitio para un número, o un solo número para una casilla.',
      medium: 'El cerco y, a veces, una pareja o un trío dentro de una región.',
      hard: 'Parejas y tríos de casillas que se tocan.',
      expert: 'Seguir una suposición hasta su callejón sin salida.',
      master: 'Una suposición sobre cualquier candidato, seguida con cualquier técnica.',
    },
    strategyTitle: 'Por dónde empezar',
    strategy: [
      [
        'Por las regiones más pequeñas',
        'Una región de una casilla es un 1, y quita el 1 a todas las de alrededor. Una de dos lleva el 1 y el 2, así que un solo vecino puede resolver ambas. Ve abriéndote paso desde ahí.',
      ],
      [
        'Por el número más alto de una región',
        'Todas las regiones necesitan un 1, pero solo las grandes necesitan un 4 o un 5. Donde se junten regiones grandes, toma el número más alto y mira dónde cabe aún: un 5 pegado a una región suele tocar casi todas sus casillas. Junto a las regiones pequeñas, los números bajos se quedan sin sitio y sobran los altos.',
      ],
      [
        'Por las notas, cuando se acaben los únicos',
        `Un juego fácil no necesita notas. A partir del nivel medio empiezan a compensar: apunta primero los números que solo tienen dos o tres sitios en una región. De difícil en adelante, pulsa *${tools.autoNotes}* y busca casillas con dos candidatos.`,
      ],
    ],
    techniquesLead:
      'Estas once, de la más sencilla a la más difícil, resuelven todos los juegos de aquí. Los candidatos de una casilla son los números que aún caben en ella. Las casillas se nombran por columna y fila, y las regiones, por su primera casilla en orden de lectura, como en «la región de B1». En los ejemplos, un marco fino señala los indicios, y uno discontinuo, la conclusión.',
    techniques: {
      'hidden-single': {
        summary: 'Un número solo cabe en una casilla de su región.',
        text: 'Toma un número que le falte a una región y descarta todas las casillas que toquen ese mismo número fuera de ella. Si queda una, ahí va, quepa lo que quepa además. Lo que más se escapa son las diagonales. Las pistas llaman a los dos casos más sencillos «Última casilla» y «Casilla única».',
      },
      'naked-single': {
        summary: 'A una casilla solo le queda un candidato.',
        text: 'Hazte ahora la pregunta contraria: ¿qué puede ir en esta casilla? Cuenta hasta el tamaño de su región y descarta cada número que ya esté en ella o que toque la casilla. Prueba con las que tengan muchas vecinas rellenas.',
      },
      pointing: {
        summary:
          'Una casilla que toca todos los sitios posibles de un número de otra región no puede llevarlo.',
        text: 'Es la técnica que da carácter al Suguru. Quizá no sepas dónde va un número de una región, pero, si sus sitios posibles están juntos, alguna casilla del otro lado de la frontera los toca todos. Esa casilla pierde el número pase lo que pase. Si pierde varios números de esa región, una sola pista los tacha todos.',
      },
      'naked-pair': {
        summary: 'Dos casillas de una región con los mismos dos candidatos se los quedan.',
        text: 'Una casilla lleva el primer número, y la otra, el segundo. El orden da igual por ahora: los dos están gastados, y puedes tacharlos del resto de la región.',
      },
      'hidden-pair': {
        summary: 'Dos números que solo caben en las mismas dos casillas de una región las ocupan.',
        text: 'La pareja se oculta entre otros candidatos, así que ve número a número, y no casilla a casilla. Cuando dos números tienen los mismos dos sitios y ninguno más, ahí no cabe otra cosa.',
      },
      'naked-triple': {
        summary: 'Tres casillas de una región con tres candidatos entre todas gastan los tres.',
        text: 'Ninguna casilla tiene por qué mostrar los tres: 1 o 2, 2 o 3 y 1 o 3 forman un trío perfecto. Tacha esos números de las demás casillas de la región. En una región clásica, una pareja hace el mismo trabajo; donde el trío se luce es en las grandes.',
      },
      'hidden-triple': {
        summary: 'Tres números que solo caben en las mismas tres casillas de una región las ocupan.',
        text: 'Es la mayor rareza del juego: hace falta una región con siete casillas vacías para que no sirva nada más sencillo. Apunta los sitios de cada número, busca tres que se limiten a tres casillas y tacha de ellas los demás candidatos.',
      },
      'touching-pair': {
        summary:
          'Dos casillas que se tocan, con los mismos dos candidatos, gastan ambos, aunque las separe una frontera.',
        text: 'Las casillas que se tocan han de ser distintas, igual que las de una misma región, así que también pueden formar pareja. Toda casilla ligada a las dos, por tocarlas o por compartir región, pierde ambos números.',
      },
      'touching-triple': {
        summary: 'Tres casillas que se tocan entre sí, con tres candidatos entre todas, gastan los tres.',
        text: 'Tres casillas se tocan entre sí cuando forman una L dentro de un cuadrado de cuatro. Si entre todas solo tienen tres candidatos, toda casilla ligada a las tres pierde esos números. Empieza por la cuarta casilla del cuadrado.',
      },
      'what-if': {
        summary:
          'Prueba uno de los dos candidatos de una casilla y sigue los únicos hasta un callejón sin salida.',
        text: 'Elige una casilla de dos candidatos rodeada de otras que tengan pocos. Supón uno y sigue los únicos que provoca. Si una casilla se queda sin número, o una región sin sitio para alguno, el bueno es el otro candidato. Nunca hace falta suponer dentro de una suposición.',
      },
      'deep-what-if': {
        summary: 'Supón cualquier candidato y síguelo con cualquier técnica hasta un callejón sin salida.',
        text: 'Un «¿y si…?» sencillo parte de una casilla con dos candidatos y solo sigue los únicos. Cuando ninguno da fruto, parte de cualquier candidato y usa por el camino todas las demás técnicas. Un callejón sin salida descarta ese candidato. Si a su casilla le queda entonces un solo número, o a su número un solo sitio en la región, puedes rellenar una casilla. Conviene empezar por un número con solo dos sitios.',
      },
    },
    making: [
      'Lo obvio sería dibujar las regiones y buscar después los números. Casi nunca funciona: de cada cien trazados de 8×8 hechos al azar solo unos pocos se pueden rellenar, y de 12×12, prácticamente ninguno. Las regiones pequeñas piden todas los mismos números bajos, que enseguida acaban tocándose.',
      'Por eso el generador, que funciona en tu navegador, hace crecer cada región junto con sus números. Cuando se ve acorralado, arranca unas cuantas regiones y las rehace.',
      'Luego va quitando números, de uno en uno, mientras las técnicas de tu nivel basten para terminar la cuadrícula. Eso demuestra además que la solución es única. Al final repone algunos para que no se vea desangelada, pero solo donde no cambian el nivel. A partir del nivel difícil, cada juego nuevo también se evalúa, y solo se conserva si tiene las estrellas de su nivel.',
    ],
    names:
      'Lo inventó el creador de pasatiempos japonés Naoki Inaba, y también se conoce como Number Blocks. En los Países Bajos, Bélgica y Alemania se llama Tectonic.',
    relatives: [
      [
        'Sudoku',
        'Los únicos, las parejas y los tríos funcionan igual. La costumbre que hay que perder es la de recorrer filas y columnas: en el Suguru, un número solo alcanza su región y las casillas de al lado.',
      ],
      [
        'Sudoku irregular (Jigsaw)',
        'También tiene regiones irregulares, pero todas del mismo tamaño, y cada fila y cada columna siguen llevando cada número una vez.',
      ],
      [
        'Ripple Effect',
        'Su primo más cercano. Las regiones se rellenan igual, pero entre dos números iguales de una fila o columna debe haber al menos tantas casillas como indican: tres casillas entre dos treses.',
      ],
      [
        'Fillomino',
        'El Suguru vuelto del revés. Las regiones las dibujas tú, y cada casilla muestra el tamaño de la región a la que pertenece.',
      ],
    ],
    questions: [
      [
        '¿Por qué sale mi número en rojo si no incumple ninguna regla?',
        `Los números se comparan con la solución, así que el rojo puede avisar de un choque para el que aún faltan muchas jugadas. Si prefieres descubrirlo por tu cuenta, elige *${settings.errorMarks.rules}* en *${settings.showErrors}*.`,
      ],
      [
        '¿Qué cambia con las regiones grandes?',
        `Las regiones clásicas tienen hasta cinco casillas. Con *${settings.largerRegions}* llegan a siete, y entran en juego el 6 y el 7. Las reglas y los niveles son los mismos, pero hay más candidatos que vigilar.`,
      ],
    ],
  },
});
