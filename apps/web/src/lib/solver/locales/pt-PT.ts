import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { and, or, plural } = grammarOf('pt-PT');

export const messages: SolverMessages = {
  title: 'Resolver Takuzu e Suguru passo a passo',
  description:
    'Escreva, desenhe ou cole qualquer Takuzu (Binairo) ou Suguru (Tectonic). Veja se a solução é única, qual é a dificuldade e a razão de cada passo.',
  heading: 'Resolver',
  lead: 'Encravou? Copie o jogo para aqui e veja a razão de cada passo.',

  game: 'Jogo',
  columns: 'Colunas',
  rows: 'Linhas',
  distinctLines: 'Sem linhas repetidas',
  pen: 'Desenhar região',
  penDown: 'A desenhar uma região. Junte células com as setas ou tocando nelas e termine com Enter.',
  clear: 'Limpar',
  help: {
    takuzu: {
      pointer: 'Toque uma ou duas vezes numa célula para pôr uma peça. Preencha apenas as células fixas.',
      keys: 'Ou escreva as linhas de seguida: 1 e 0 ou X e O, com Espaço para as células vazias.',
    },
    suguru: {
      pointer:
        'Arraste pelas células de cada região, ou prima «Desenhar região» e toque nelas. Para corrigir uma região, volte a desenhá-la. Depois toque numa célula e escolha o algarismo.',
      keys: 'No teclado: Enter começa uma região, as setas juntam células e Enter termina-a. Escreva os algarismos de seguida, com Espaço para as células vazias.',
    },
  },

  paste: {
    open: 'Colar ou abrir',
    title: 'Colar ou abrir um jogo',
    label:
      'Uma grelha em texto ou de uma folha de cálculo, uma ligação ou código deste site, um endereço do puzz.link, um ID do Unruly ou do Seismic, ou JSON',
    read: 'Ler o jogo',
    file: 'Abrir ficheiro',
    lookAt: (line) => `Veja a linha ${line}.`,
    settle:
      'Escreva um ponto em cada célula vazia, o tamanho (como «6 6») numa linha por cima da grelha e a palavra «regions» por cima das regiões, se as houver.',
    which: 'Este texto pode ler-se de mais de uma maneira. Qual é o seu jogo?',
    reading: (number) => `Usar a leitura ${number}`,
    notText:
      'Este ficheiro não é de texto. Guarde a folha de cálculo como CSV; se for uma fotografia ou um PDF, copie o jogo para a grelha.',
    failed: 'Não foi possível ler o jogo agora. Tente novamente.',
  },

  solve: 'Resolver',
  cancel: 'Cancelar',
  working: 'A calcular…',
  mishaps: {
    cancelled: 'Cancelado.',
    failed: 'Não foi possível fazer o cálculo. Verifique a ligação e tente novamente.',
    damagedLink: 'Esta ligação está incompleta ou tem um erro, pelo que o jogo não abriu.',
  },

  verdicts: {
    one: 'Solução única',
    none: 'Sem solução',
    several: 'Várias soluções',
    unfinished: 'Faltam regiões',
    undecided: 'Demasiado difícil de apurar',
  },
  unfinished:
    'As células assinaladas ainda não estão divididas em regiões. Uma região tem no máximo 9 células.',
  undecided: 'A pesquisa parou antes de contar as soluções. Verifique se não falta nenhuma célula fixa.',
  deduced: 'O raciocínio a partir das células fixas conduz a esta grelha.',
  bySearch: 'Ainda nenhuma regra foi violada, mas todos os caminhos vão dar a um beco sem saída.',
  breaches: {
    triple: (cells) => `Há demasiadas peças iguais lado a lado em ${and(cells)}.`,
    count: ([line]) => `A linha ${line} tem demasiadas peças de um tipo.`,
    'twin-lines': (lines) => `As linhas ${and(lines)} são iguais.`,
    touching: (cells) => `Os algarismos iguais em ${and(cells)} tocam-se.`,
    region: (cells) => `${and(cells)} têm o mesmo algarismo na mesma região.`,
    'too-high': ([cell], digit) => `A região de ${cell} é demasiado pequena para o ${digit}.`,
    'no-digit': ([cell]) => `Não resta nenhum algarismo para ${cell}.`,
    'no-place': ([cell], digit) => `A região de ${cell} não tem lugar para o ${digit}.`,
  },
  suspects: (cells) => `Procure um lapso em ${or(cells)}: sem essa célula fixa, há solução.`,
  compare: {
    takuzu: 'Compare as células fixas com o original.',
    suguru: 'Compare as células fixas e os contornos com o original.',
  },
  moreCells: (count) => `outras ${count} células`,
  differ: (cells) => `Duas delas diferem em ${and(cells)}. Pode faltar aí uma célula fixa.`,
  showOther: 'Mostrar a outra solução',
  otherRule: {
    repeat: {
      text: 'Algumas editoras admitem linhas ou colunas iguais. Com essa regra, este jogo tem solução única.',
      action: 'Admitir linhas iguais',
    },
    differ: {
      text: 'A maioria das editoras não admite linhas nem colunas iguais. Com essa regra, este jogo tem solução única.',
      action: 'Proibir linhas iguais',
    },
  },

  edit: 'Editar',
  steps: 'Passos',
  start: 'Início',
  back: 'Anterior',
  next: 'Seguinte',
  solution: 'Solução',
  stepOf: (step, steps) => `Passo ${step} de ${steps}`,
  reasoned: (steps) =>
    steps === 0
      ? 'A grelha já está completa.'
      : `Resolve-se só com lógica, em ${steps} ${plural(steps, 'passo', 'passos')}. Veja um de cada vez e pare quando conseguir continuar sem ajuda.`,
  beyond:
    'Este jogo exige mais do que as técnicas deste site. Siga-as até onde chegam, ou passe já à solução.',
  stuck: {
    title: 'Para lá das nossas técnicas',
    text: 'Nenhuma das nossas técnicas encontra um passo a partir daqui. Avance para ver a solução na mesma.',
  },
  finished: 'Todas as células estão preenchidas, sem ser preciso adivinhar.',
  searched: 'O resto foi encontrado experimentando todas as hipóteses. Nenhuma outra serve.',
  play: 'Jogar esta grelha',
  saveAs: (format) => `Guardar ${format}`,
};
