import { grammarOf } from '@puzzles/grid/internal';
import type { SiteMessages } from '../messages';

const { plural } = grammarOf('pt-PT');

export const messages: SiteMessages = {
  skip: 'Saltar para o conteúdo',
  menu: 'Menu',
  pages: {
    learn: 'Aprender',
    solver: 'Resolver',
    print: 'Imprimir',
    stats: 'Estatísticas',
  },
  embed: 'Incorporar',
  language: 'Idioma',
  theme: 'Tema',
  themes: { auto: 'Do sistema', light: 'Claro', dark: 'Escuro' },
  privacy: 'Sem contas nem rastreio. Os seus jogos ficam neste navegador.',
  offline: {
    ready: 'Pronto para jogar sem rede',
    noLanguage: 'Esse idioma ainda não está guardado neste dispositivo. Tente novamente quando tiver rede.',
  },

  notFound: 'Esta página não existe.',
  broken: 'Não foi possível carregar esta página.',
  checkConnection: 'Verifique a sua ligação e tente de novo.',
  damagedPosition: 'A posição desta ligação está danificada. Eis o jogo sem ela.',
  toHome: 'Ir para os jogos',

  games: {
    play: (game) => `Jogar ${game}`,
    inProgress: 'Em curso',
    allInProgress: (count) => `Todos os ${count} jogos em curso`,
    filled: (share) => `${share} preenchido`,
    attempts: (count) => `${count} tentativas`,
  },

  daily: {
    title: (game) => `${game} do dia`,
    description: (game) =>
      `Um ${game} novo todos os dias, igual para toda a gente: fácil à segunda-feira, especialista ao sábado.`,
    solvedIn: (time) => `Resolvido em ${time}`,
    streak: 'Sequência diária',
    bestStreak: 'Maior sequência',
    days: (count) => `${count} ${plural(count, 'dia', 'dias')}`,
    calendar: 'Desafios anteriores',
    explanation: 'Resolva cada desafio no próprio dia para formar uma sequência.',
    previousMonth: 'Mês anterior',
    nextMonth: 'Mês seguinte',
    onTime: 'Resolvido no dia',
    late: 'Resolvido mais tarde',
    stillToCome: (date: string): string => `O desafio de ${date} ainda não saiu. Eis o de hoje.`,
  },
};
