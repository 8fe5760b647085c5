import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('pt-PT');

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
    howToClarify:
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
  failures: {
    cancelled: 'Cancelado.',
    failed: 'Não foi possível fazer o cálculo. Verifique a ligação e tente novamente.',
    damagedLink: 'Esta ligação está incompleta ou tem um erro, pelo que o jogo não abriu.',
  },

  oneSolution: 'Solução única',
  deducedShown: 'A grelha mostra também o que se deduz das células fixas.',
  repaired: 'Alteração feita:',
  showOther: 'Mostrar a outra solução',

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
