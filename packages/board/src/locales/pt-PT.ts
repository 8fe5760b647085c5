import { grammarOf } from '@puzzles/grid/internal';
import type { Messages } from '../messages';

const { and, plural } = grammarOf('pt-PT');

export const messages: Messages = {
  games: { takuzu: 'Takuzu', suguru: 'Suguru' },
  variants: {
    signs: 'com sinais',
    'extra-disc': 'com um disco a mais',
    'signs-extra-disc': 'com sinais e um disco a mais',
  },
  levels: { easy: 'Fácil', medium: 'Média', hard: 'Difícil', expert: 'Especialista', master: 'Mestre' },
  stars: (count) => `Dificuldade: ${count} de 7 estrelas`,
  rules: {
    takuzu: [
      'Nunca três peças iguais lado a lado.',
      'Cada tipo preenche metade de cada linha e de cada coluna.',
      'Não há duas linhas iguais, nem duas colunas.',
    ],
    signs: 'As células ligadas por = são iguais, e as ligadas por × são diferentes.',
    linesMayRepeat: 'As linhas e as colunas podem repetir-se.',
    extraDisc: (symbols) =>
      `Cada linha e cada coluna tem mais um ${{ shapes: 'disco do que anéis', digits: '1 do que zeros', letters: 'X do que O' }[symbols]}.`,
    suguru: [
      'Uma região de 3 células leva os algarismos de 1 a 3, uma de 5 células os de 1 a 5, e assim por diante.',
      'Algarismos iguais nunca se tocam, nem na diagonal.',
    ],
  },
  rulesTitle: 'Regras',

  cell: {
    board: (game, width, height) => `${game}, ${width} por ${height}`,
    empty: 'vazia',
    disc: 'disco',
    ring: 'anel',
    given: 'fixa',
    notes: (digits) => `${plural(digits, 'nota', 'notas')} ${and(digits)}`,
    region: (name, size) => `região de ${name}, com ${size} ${plural(size, 'célula', 'células')}`,
    sign: (same, other) => `sinal: ${same ? 'igual a' : 'diferente de'} ${other}`,
    faults: {
      triple: 'erro: três iguais',
      count: 'erro: demasiadas peças de um tipo nesta linha',
      'twin-lines': 'erro: duas linhas iguais',
      sign: 'erro: não respeita um sinal',
      wrong: 'erro: algarismo errado',
      clash: 'erro: o mesmo algarismo está numa célula vizinha ou na mesma região',
      'lost-note': 'erro: falta o algarismo certo nas notas',
    },
    rowCounter: (row, room) => `Na linha ${row} ainda há lugar para ${room}`,
    columnCounter: (column, room) => `Na coluna ${column} ainda há lugar para ${room}`,
  },

  size: 'Tamanho',
  level: 'Dificuldade',
  classics: 'Jogos clássicos',
  newPuzzle: 'Novo jogo',
  ownGame: 'O meu jogo',
  sharedPuzzle: 'Jogo partilhado',
  sharedPosition: 'Posição partilhada',
  earlierGame: 'Jogo anterior',
  puzzleNumber: (number) => `N.º ${number}`,
  time: 'Tempo',
  pause: 'Pausa',
  paused: 'Em pausa',
  resume: 'Retomar',
  keypad: 'Teclado numérico',
  erase: 'Apagar',
  close: 'Fechar',
  tryAgain: 'Tentar novamente',
  cellSize: 'Tamanho das células',
  leaveFocus: 'Sair',
  copyText: 'Copie este texto',
  helpRequest: (game) => `Não consigo avançar neste ${game}. Qual é o passo seguinte?`,

  tools: {
    undo: 'Anular',
    redo: 'Refazer',
    notes: 'Notas',
    counters: 'Contagem',
    hint: 'Dica',
    autoNotes: 'Anotar tudo',
    check: 'Verificar',
    focus: 'Modo de foco',
    share: 'Partilhar',
    print: 'Imprimir',
    restart: 'Recomeçar',
    more: 'Mais',
    checkpoint: 'Marcar este ponto',
    backToCheckpoint: 'Voltar ao ponto marcado',
    lastCorrect: 'Voltar à última jogada certa',
    takeBack: 'Recuperar o jogo anterior',
    switchAttempt: 'Mudar para a outra tentativa',
    askForHelp: 'Pedir ajuda',
    solver: 'Abrir em Resolver',
    replay: 'Rever',
  },

  settings: {
    title: 'Definições',
    showErrors: 'Mostrar erros',
    errorMarks: { wrong: 'Algarismos errados', rules: 'Só regras violadas', none: 'Só ao verificar' },
    digitFirst: 'Algarismo primeiro',
    hideClock: 'Ocultar o relógio',
    largerRegions: 'Regiões maiores',
    signs: 'Sinais (= e ×)',
    skipNudge: 'As dicas passam logo à explicação',
    symbols: 'Símbolos',
    symbolSets: { shapes: 'Discos e anéis', digits: '1 e 0', letters: 'X e O' },
  },

  hint: {
    title: 'Dica',
    explain: 'Ver porquê',
    alwaysExplain: 'Saltar sempre este passo',
    apply: 'Aplicar',
    back: 'Anterior',
    readOn: 'Ler mais',
    howItWorks: 'Como funciona',
  },

  notices: {
    replaced: 'Aqui tem um novo jogo.',
    takeBack: 'Anular',
    restarted: 'A grelha foi limpa.',
    fromPosition: 'Estas jogadas vieram na ligação. O jogo não conta.',
    otherAttempt: 'Tem outra tentativa deste jogo.',
    switchAttempt: 'Mudar',
    checkpointSet: 'Ponto marcado.',
    wentBack: (moves) =>
      `Recuou ${moves} ${plural(moves, 'jogada', 'jogadas')}, para mesmo antes do primeiro erro.`,
    noMistakes: 'Sem erros até agora.',
    mistakes: (count) => plural(count, 'Há um algarismo errado.', `Há ${count} algarismos errados.`),
    lostNotes: (count) =>
      plural(count, 'Falta a nota certa numa célula.', `Falta a nota certa em ${count} células.`),
    brokenRules: 'As células marcadas violam uma regra.',
    noBrokenRules: 'Nenhuma regra violada até agora.',
    fullButWrong: 'A grelha está cheia, mas ainda tem erros.',
    linkCopied: 'Ligação copiada.',
    resultCopied: 'Resultado copiado.',
    printing: 'A criar o PDF…',
    failed: 'Não resultou. Tente novamente.',
    newDay: 'Começou um novo dia.',
    todaysPuzzle: 'Desafio de hoje',
    unfinishedDaily: 'O desafio de ontem ficou por acabar.',
  },

  troubles: {
    'cannot-save':
      'O armazenamento deste navegador está cheio ou bloqueado. Pode jogar, mas nada fica guardado.',
    damaged:
      'Alguns dados guardados estavam danificados e foram postos de parte. O resto está como o deixou.',
    newer: 'Alguns dados guardados vêm de uma versão mais recente e foram postos de parte, sem alterações.',
  },

  badSetup: 'Este jogo não está bem configurado.',
  unavailable: 'Não foi encontrado nenhum jogo deste tamanho e nível. Escolha outro tamanho ou nível.',
  errors: {
    BAD_OPTION: 'Esse jogo não existe.',
    BAD_PUZZLE: 'Este jogo não é válido.',
    BAD_CODE: 'A ligação ou o código deste jogo está incompleto ou mal escrito. Volte a pedi-lo.',
    NEWER_VERSION: 'Este jogo vem de uma versão mais recente. Recarregue a página e tente novamente.',
    BAD_TEXT: 'Este texto não é um jogo.',
    AMBIGUOUS_TEXT: 'Este texto pode ser lido de duas formas.',
    TOO_LARGE: 'Este jogo é demasiado grande.',
    NOT_UNIQUE: 'Este jogo não tem exatamente uma solução, pelo que não pode ser jogado.',
    GAVE_UP: 'Não foi possível resolver este jogo.',
    unknown: 'Não foi possível carregar o jogo.',
  },

  win: {
    title: (time) => `Resolvido em ${time}`,
    record: 'O seu melhor tempo',
    streak: (days) => `Sequência: ${days} ${plural(days, 'dia', 'dias')}`,
    hints: (count) => (count === 0 ? 'Sem dicas' : `${count} ${plural(count, 'dica', 'dicas')}`),
    mistakes: (count) =>
      count === 0
        ? 'Sem erros assinalados'
        : `${count} ${plural(count, 'erro assinalado', 'erros assinalados')}`,
    difficulty: 'Dificuldade',
    share: 'Partilhar resultado',
    techniques: 'Este jogo exigiu',
    practise: 'Para treinar',
    next: 'Jogo seguinte',
  },
};
