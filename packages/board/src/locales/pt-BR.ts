import { grammarOf } from '@puzzles/grid/internal';
import type { Messages } from '../messages';

const { and, plural } = grammarOf('pt-BR');

export const messages: Messages = {
  games: { takuzu: 'Takuzu', suguru: 'Suguru' },
  levels: { easy: 'Fácil', medium: 'Médio', hard: 'Difícil', expert: 'Especialista', master: 'Mestre' },
  stars: (count) => `Dificuldade: ${count} de 7 estrelas`,
  rules: {
    takuzu: [
      'Nunca três peças iguais lado a lado.',
      'Cada tipo ocupa metade de cada linha e de cada coluna.',
      'Não há duas linhas iguais, nem duas colunas.',
    ],
    suguru: [
      'Uma região de 3 casas leva de 1 a 3, uma de 5 casas, de 1 a 5, e assim por diante.',
      'Números iguais nunca se encostam, nem na diagonal.',
    ],
  },
  rulesTitle: 'Regras',

  cell: {
    board: (game, width, height) => `${game}, ${width} por ${height}`,
    empty: 'vazia',
    disc: 'disco',
    ring: 'anel',
    given: 'fixa',
    notes: (digits) => `${plural(digits, 'anotação', 'anotações')} ${and(digits)}`,
    region: (name, size) => `região de ${name}, com ${size} ${plural(size, 'casa', 'casas')}`,
    faults: {
      triple: 'erro: três iguais',
      count: 'erro: peças demais de um tipo nesta linha',
      'twin-lines': 'erro: duas linhas iguais',
      wrong: 'erro: número errado',
      clash: 'erro: o mesmo número está em uma casa vizinha ou na mesma região',
      'lost-note': 'erro: falta o número certo nas anotações',
    },
    rowCounter: (row, room) => `Na linha ${row} ainda há lugar para ${room}`,
    columnCounter: (column, room) => `Na coluna ${column} ainda há lugar para ${room}`,
  },

  size: 'Tamanho',
  level: 'Nível',
  classics: 'Jogos clássicos',
  newPuzzle: 'Novo jogo',
  ownGame: 'Meu jogo',
  sharedPuzzle: 'Jogo compartilhado',
  sharedPosition: 'Posição compartilhada',
  earlierGame: 'Jogo anterior',
  puzzleNumber: (number) => `Nº ${number}`,
  time: 'Tempo',
  pause: 'Pausar',
  paused: 'Jogo pausado',
  resume: 'Continuar',
  keypad: 'Teclado numérico',
  erase: 'Apagar',
  close: 'Fechar',
  tryAgain: 'Tentar de novo',
  cellSize: 'Tamanho das casas',
  leaveFocus: 'Sair',
  copyText: 'Copie este texto',
  helpRequest: (game) => `Travei neste ${game}. Você vê o próximo passo?`,

  tools: {
    undo: 'Desfazer',
    redo: 'Refazer',
    notes: 'Anotar',
    counters: 'Contagem',
    hint: 'Dica',
    autoNotes: 'Anotar tudo',
    check: 'Conferir',
    focus: 'Modo foco',
    share: 'Enviar',
    print: 'Imprimir',
    restart: 'Recomeçar',
    more: 'Mais',
    checkpoint: 'Marcar este ponto',
    backToCheckpoint: 'Voltar ao ponto marcado',
    lastCorrect: 'Voltar ao último acerto',
    takeBack: 'Recuperar o jogo anterior',
    switchAttempt: 'Mudar para a outra tentativa',
    askForHelp: 'Pedir ajuda',
    solver: 'Abrir em Resolver',
    replay: 'Rever',
  },

  settings: {
    title: 'Configurações',
    showErrors: 'Mostrar erros',
    errorMarks: { wrong: 'Números errados', rules: 'Só regras quebradas', none: 'Só ao conferir' },
    digitFirst: 'Número primeiro',
    hideClock: 'Ocultar o relógio',
    largerRegions: 'Regiões maiores',
    skipNudge: 'As dicas vão direto à explicação',
    symbols: 'Símbolos',
    symbolSets: { shapes: 'Discos e anéis', digits: '1 e 0', letters: 'X e O' },
  },

  hint: {
    title: 'Dica',
    explain: 'Ver por quê',
    alwaysExplain: 'Sempre pular esta etapa',
    apply: 'Aplicar',
    howItWorks: 'Como funciona',
  },

  notices: {
    replaced: 'Aqui está um novo jogo.',
    takeBack: 'Desfazer',
    restarted: 'A grade foi limpa.',
    fromPosition: 'Estas jogadas vieram no link. O jogo não conta.',
    otherAttempt: 'Você tem outra tentativa deste jogo.',
    switchAttempt: 'Mudar',
    checkpointSet: 'Ponto marcado.',
    wentBack: (moves) =>
      `Você voltou ${moves} ${plural(moves, 'jogada', 'jogadas')}, para logo antes do primeiro erro.`,
    noMistakes: 'Nenhum erro até aqui.',
    mistakes: (count) => plural(count, 'Há um número errado.', `Há ${count} números errados.`),
    lostNotes: (count) =>
      plural(count, 'Falta a anotação certa em uma casa.', `Falta a anotação certa em ${count} casas.`),
    brokenRules: 'As casas marcadas quebram uma regra.',
    noBrokenRules: 'Nenhuma regra quebrada até aqui.',
    fullButWrong: 'A grade está cheia, mas ainda há erro.',
    linkCopied: 'Link copiado.',
    resultCopied: 'Resultado copiado.',
    printing: 'Gerando o PDF…',
    failed: 'Não deu certo. Tente de novo.',
    newDay: 'Começou um novo dia.',
    todaysPuzzle: 'Desafio de hoje',
    unfinishedDaily: 'O desafio de ontem não foi terminado.',
  },

  troubles: {
    'cannot-save':
      'O armazenamento deste navegador está cheio ou bloqueado. Você pode jogar, mas nada será salvo.',
    damaged:
      'Alguns dados salvos estavam danificados e foram guardados à parte. O resto está como você deixou.',
    newer: 'Alguns dados salvos vêm de uma versão mais recente e foram guardados à parte, sem alteração.',
  },

  badSetup: 'Este jogo não foi configurado corretamente.',
  unavailable: 'Nenhum jogo deste tamanho e nível foi encontrado. Escolha outro tamanho ou nível.',
  errors: {
    BAD_OPTION: 'Esse jogo não existe.',
    BAD_PUZZLE: 'Este jogo não é válido.',
    BAD_CODE: 'O link ou código deste jogo está incompleto ou foi digitado errado. Peça-o de novo.',
    NEWER_VERSION: 'Este jogo vem de uma versão mais recente. Recarregue a página e tente de novo.',
    BAD_TEXT: 'Este texto não é um jogo.',
    AMBIGUOUS_TEXT: 'Este texto pode ser lido de duas maneiras.',
    TOO_LARGE: 'Este jogo é grande demais.',
    NOT_UNIQUE: 'Este jogo não tem exatamente uma solução, por isso não pode ser jogado.',
    GAVE_UP: 'Não foi possível resolver este jogo.',
    unknown: 'Não foi possível carregar o jogo.',
  },

  win: {
    title: (time) => `Resolvido em ${time}`,
    record: 'Seu melhor tempo',
    streak: (days) => `Sequência: ${days} ${plural(days, 'dia', 'dias')}`,
    hints: (count) => (count === 0 ? 'Sem dicas' : `${count} ${plural(count, 'dica', 'dicas')}`),
    mistakes: (count) =>
      count === 0 ? 'Sem erros apontados' : `${count} ${plural(count, 'erro apontado', 'erros apontados')}`,
    share: 'Enviar resultado',
    techniques: 'Este jogo exigiu',
    practise: 'Para treinar',
    next: 'Próximo jogo',
  },
};
