import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { plural } = grammarOf('pt-BR');

export const messages: SolverMessages = {
  title: 'Resolva Takuzu e Suguru passo a passo',
  description:
    'Digite, desenhe ou cole qualquer Takuzu (Binairo) ou Suguru (Tectonic). Veja se a solução é única, qual é o nível e o motivo de cada passo.',
  heading: 'Resolver',
  lead: 'Empacou? Copie o jogo aqui e veja o motivo de cada passo.',

  game: 'Jogo',
  columns: 'Colunas',
  rows: 'Linhas',
  distinctLines: 'Sem linhas repetidas',
  pen: 'Desenhar região',
  penDown: 'Desenhando uma região. Adicione casas com as setas ou tocando nelas e termine com Enter.',
  clear: 'Limpar',
  help: {
    takuzu: {
      pointer: 'Toque uma ou duas vezes em uma casa para colocar uma peça. Preencha só as casas fixas.',
      keys: 'Ou digite as linhas em sequência: 1 e 0 ou X e O, com Espaço para as casas vazias.',
    },
    suguru: {
      pointer:
        'Arraste pelas casas de cada região, ou aperte “Desenhar região” e toque nelas. Para corrigir uma região, desenhe de novo. Depois toque em uma casa e escolha o número.',
      keys: 'No teclado: Enter começa uma região, as setas adicionam casas e Enter termina. Digite os números em sequência, com Espaço para as casas vazias.',
    },
  },

  paste: {
    open: 'Colar ou abrir',
    title: 'Colar ou abrir um jogo',
    label:
      'Uma grade em texto ou de uma planilha, um link ou código deste site, um endereço do puzz.link, um ID do Unruly ou do Seismic, ou JSON',
    read: 'Ler o jogo',
    file: 'Abrir arquivo',
    lookAt: (line) => `Veja a linha ${line}.`,
    howToClarify:
      'Escreva um ponto em cada casa vazia, o tamanho (como “6 6”) em uma linha acima da grade e a palavra “regions” acima das regiões, se houver.',
    which: 'Este texto pode ser lido de mais de um jeito. Qual é o seu jogo?',
    reading: (number) => `Usar a leitura ${number}`,
    notText:
      'Este não é um arquivo de texto. Salve a planilha como CSV; se for foto ou PDF, copie o jogo na grade.',
    failed: 'Não foi possível ler o jogo agora. Tente de novo.',
  },

  solve: 'Resolver',
  cancel: 'Cancelar',
  working: 'Calculando…',
  failures: {
    cancelled: 'Cancelado.',
    failed: 'Não foi possível fazer o cálculo. Verifique a conexão e tente de novo.',
    damagedLink: 'Este link está incompleto ou tem um erro, por isso o jogo não abriu.',
  },

  oneSolution: 'Solução única',
  deducedShown: 'A grade mostra também o que se deduz das casas fixas.',
  repaired: 'Mudança feita:',
  showOther: 'Mostrar a outra solução',

  edit: 'Editar',
  steps: 'Passos',
  start: 'Início',
  back: 'Voltar',
  next: 'Avançar',
  solution: 'Solução',
  stepOf: (step, steps) => `Passo ${step} de ${steps}`,
  reasoned: (steps) =>
    steps === 0
      ? 'A grade já está completa.'
      : `Só a lógica resolve, em ${steps} ${plural(steps, 'passo', 'passos')}. Veja um de cada vez e pare quando puder continuar por conta própria.`,
  beyond:
    'Este jogo exige mais do que as técnicas deste site. Siga com elas até onde der, ou vá direto à solução.',
  stuck: {
    title: 'Além das nossas técnicas',
    text: 'Nenhuma das nossas técnicas encontra um passo a partir daqui. Avance para ver a solução mesmo assim.',
  },
  finished: 'Todas as casas estão preenchidas, sem nenhum chute.',
  searched: 'O resto foi encontrado testando todas as possibilidades. Nenhuma outra serve.',
  play: 'Jogar esta grade',
  saveAs: (format) => `Salvar ${format}`,
};
