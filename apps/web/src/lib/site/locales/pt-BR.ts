import type { SiteMessages } from '../messages';

export const messages: SiteMessages = {
  skip: 'Pular para o conteúdo',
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
  privacy: 'Sem cadastro e sem rastreamento. Seus jogos ficam neste navegador.',
  offline: {
    ready: 'Pronto para jogar offline',
    noLanguage: 'Esse idioma ainda não está salvo neste aparelho. Tente de novo quando tiver conexão.',
  },

  notFound: 'Esta página não existe.',
  broken: 'Não foi possível carregar esta página.',
  checkConnection: 'Verifique sua conexão e tente de novo.',
  damagedPosition: 'A posição deste link está danificada. Aqui está o jogo sem ela.',
  toHome: 'Ir para os jogos',

  games: {
    play: (game) => `Jogar ${game}`,
    inProgress: 'Em andamento',
    allInProgress: (count) => `Todos os ${count} jogos em andamento`,
    filled: (share) => `${share} preenchido`,
    attempts: (count) => `${count} tentativas`,
  },

  daily: {
    title: (game) => `${game} do dia`,
    description: (game) =>
      `Um ${game} novo todo dia, o mesmo para todo mundo: fácil na segunda, especialista no sábado.`,
    solvedIn: (time) => `Resolvido em ${time}`,
    streak: 'Sequência diária',
    bestStreak: 'Maior sequência',
    // `Intl` counts zero as singular here, but Brazilians write “0 dias”.
    days: (count) => `${count} ${count === 1 ? 'dia' : 'dias'}`,
    calendar: 'Desafios anteriores',
    explanation: 'Resolva cada desafio no próprio dia para formar uma sequência.',
    previousMonth: 'Mês anterior',
    nextMonth: 'Próximo mês',
    onTime: 'Resolvido no dia',
    late: 'Resolvido depois',
    stillToCome: (date: string): string => `O desafio de ${date} ainda não saiu. Aqui está o de hoje.`,
  },
};
