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
    takuzu: {
      title: 'Takuzu (Binairo): jogue online, com dicas que ensinam',
      description:
        'Jogue Takuzu, também chamado de Binairo, de 6×6 a 20×20, em cinco níveis. Cada jogo é inédito, tem uma única solução e dispensa chutes.',
      tagline: 'Discos e anéis em equilíbrio, e nunca três iguais. Também com sinais =\u00a0e\u00a0×.',
    },
    suguru: {
      title: 'Suguru (Tectonic): jogue online, com dicas que ensinam',
      description:
        'Jogue Suguru, também chamado de Tectonic, de 5×5 a 15×15, em cinco níveis. Cada jogo é inédito, tem uma única solução e dispensa chutes.',
      tagline: 'Numere cada região sem encostar números iguais.',
    },
  },

  home: {
    title: 'Takuzu e Suguru',
    heading: 'Dois passatempos de pura lógica',
    description: 'Uma única solução, sem chutes, e dicas que ensinam o próximo passo.',
    play: (game) => `Jogar ${game}`,
    inProgress: 'Em andamento',
    allInProgress: (count) => `Todos os ${count} jogos em andamento`,
    filled: (share) => `${share} preenchido`,
    attempts: (count) => `${count} tentativas`,
    more: 'Mais para fazer',
    pages: {
      learn: 'As regras em dois minutos e, depois, treino para cada técnica.',
      solver: 'Fotografe ou copie qualquer jogo, confira e veja a explicação.',
      print: 'Monte um caderno em PDF, com as soluções.',
    },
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
