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
    play: (game) => `Jugar al ${game}`,
    inProgress: 'En curso',
    allInProgress: (count) => `Las ${count} partidas en curso`,
    filled: (share) => `${share} completado`,
    attempts: (count) => `${count} intentos`,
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
