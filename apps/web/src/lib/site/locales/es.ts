import { grammarOf } from '@puzzles/grid/internal';
import type { SiteMessages } from '../messages';

const { plural } = grammarOf('es');

export const messages: SiteMessages = {
  skip: 'Saltar al contenido',
  menu: 'Menú',
  pages: {
    learn: 'Aprender',
    solver: 'Resolver',
    print: 'Imprimir',
    stats: 'Estadísticas',
  },
  embed: 'Insertar',
  language: 'Idioma',
  theme: 'Tema',
  themes: { auto: 'Del sistema', light: 'Claro', dark: 'Oscuro' },
  privacy: 'Sin cuentas ni rastreo. Tus partidas se quedan en este navegador.',
  offline: {
    ready: 'Listo para jugar sin conexión',
    noLanguage:
      'Ese idioma aún no está guardado en este dispositivo. Vuelve a intentarlo cuando tengas conexión.',
  },

  notFound: 'Esta página no existe.',
  broken: 'No se ha podido cargar esta página.',
  checkConnection: 'Comprueba tu conexión y vuelve a intentarlo.',
  damagedPosition: 'La posición de este enlace está dañada. Aquí tienes el juego sin ella.',
  toHome: 'Ir a los juegos',

  games: {
    takuzu: {
      title: 'Takuzu (Binairo): juega en línea, con pistas que enseñan',
      description:
        'Juega al Takuzu, también llamado Binairo, de 6×6 a 20×20 y en cinco niveles. Cada juego es nuevo, tiene una sola solución y se resuelve sin adivinar.',
      tagline: 'Discos y aros en equilibrio, y nunca tres iguales. También con signos =\u00a0y\u00a0×.',
    },
    suguru: {
      title: 'Suguru (Tectonic): juega en línea, con pistas que enseñan',
      description:
        'Juega al Suguru, también llamado Tectonic, de 5×5 a 15×15 y en cinco niveles. Cada juego es nuevo, tiene una sola solución y se resuelve sin adivinar.',
      tagline: 'Numera cada región sin que se toquen dos números iguales.',
    },
  },

  home: {
    title: 'Takuzu y Suguru',
    heading: 'Dos pasatiempos de pura lógica',
    description: 'Una sola solución, sin adivinar, y pistas que enseñan el siguiente paso.',
    play: (game) => `Jugar al ${game}`,
    inProgress: 'En curso',
    allInProgress: (count) => `Las ${count} partidas en curso`,
    filled: (share) => `${share} completado`,
    attempts: (count) => `${count} intentos`,
    more: 'Y además',
    pages: {
      learn: 'Las reglas en dos minutos y, después, práctica de cada técnica.',
      solver: 'Fotografía o copia cualquier juego, compruébalo y consulta su explicación.',
      print: 'Crea un cuaderno en PDF, con las soluciones.',
    },
  },

  daily: {
    title: (game) => `${game} del día`,
    description: (game) =>
      `Un ${game} nuevo cada día, el mismo para todos: fácil el lunes, experto el sábado.`,
    solvedIn: (time) => `Resuelto en ${time}`,
    streak: 'Racha diaria',
    bestStreak: 'Mejor racha',
    days: (count) => `${count} ${plural(count, 'día', 'días')}`,
    calendar: 'Retos anteriores',
    explanation: 'Resuelve cada reto en su día para encadenar una racha.',
    previousMonth: 'Mes anterior',
    nextMonth: 'Mes siguiente',
    onTime: 'Resuelto en su día',
    late: 'Resuelto más tarde',
    stillToCome: (date: string): string => `El reto del ${date} aún no ha llegado. Aquí tienes el de hoy.`,
  },
};
