import { grammarOf } from '@puzzles/grid/internal';
import type { LearnMessages } from '../messages';

const { and, plural } = grammarOf('es');

export const messages: LearnMessages = {
  title: (takuzu, suguru) => `Aprende ${takuzu} y ${suguru}`,
  heading: 'Aprende a resolver',
  description:
    'Descubre las reglas con una primera partida y practica después cada técnica, desde la primera pareja hasta las suposiciones de los maestros.',
  solved: (count) => `${count} ${plural(count, 'acierto', 'aciertos')}`,

  firstGame: {
    title: (game) => `Tu primer ${game}`,
    description: 'Las reglas, jugada a jugada, en unos dos minutos.',
    start: 'Empezar',
    again: 'Volver a jugar',
    step: (step, steps) => `Paso ${step} de ${steps}`,
    moves: {
      takuzu: [
        'Cada casilla lleva un disco o un aro. En la columna D ya hay dos aros seguidos, así que la casilla de borde discontinuo pide un disco. Tócala una vez.',
        'Con un disco entre estos dos discos serían tres. Pon ahí un aro: toca dos veces.',
        'Aquí son tres discos y tres aros. La fila 6 ya tiene todos sus discos. ¿Qué va en las dos casillas que quedan?',
        'La columna B va camino de ser una copia de la columna E. Ponle un disco y un aro de modo que sean distintas.',
      ],
      suguru: [
        'Las líneas gruesas dividen la cuadrícula en regiones. La casilla de borde discontinuo forma una región ella sola. Elígela y escribe un 1.',
        'Esta región tiene cuatro casillas, así que lleva 1, 2, 3 y 4. ¿Cuál falta?',
        'La región de arriba a la izquierda necesita un 5. Una de sus dos casillas vacías ya toca un 5, así que ponlo en la otra.',
        'Ahora, las dos reglas a la vez. Descarta los números de la región de esta casilla y luego los que la tocan. Queda uno.',
      ],
    },
    orPress: (key) => `O pulsa ${key}.`,
    alsoRight: 'También es correcto. Ahora, la casilla marcada.',
    aloneTitle: 'Ya conoces todas las reglas.',
    alone: 'Termina la cuadrícula por tu cuenta. Si te atascas, pide una pista.',
    wonTitle: 'Resuelto, y sin adivinar ni una vez.',
    won: 'Ya puedes con uno fácil. A partir de ahí, te ayudarán las técnicas.',
    practise: 'Practicar las técnicas',
  },

  practice: {
    title: (technique, game) => `${technique}: ejercicios de ${game}`,
    place: 'Rellena una casilla que se deduzca con esta técnica y comprueba tu respuesta.',
    suppose: 'Prueba las jugadas que quieras. Deja solo lo que hayas demostrado y comprueba tu respuesta.',
    eliminate: 'Elige una casilla y un número para tachar un candidato que esta técnica descarte.',
    struck: (strikes) => `Has tachado ${and(strikes.map(([digit, cell]) => `el ${digit} de ${cell}`))}.`,
    notCounted: 'Esta no cuenta, porque una explicación anterior ya dio la respuesta.',
    show: 'Ver la respuesta',
    next: 'Otra posición',
    nextTechnique: (technique) => `Siguiente técnica: ${technique}`,
    onlyStored: 'Ahora no se pueden crear posiciones nuevas, así que estas salen de una colección guardada.',
  },
};
