import { grammarOf } from '@puzzles/grid/internal';
import type { SolverMessages } from '../messages';

const { and, or, plural } = grammarOf('pt-BR');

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
    settle:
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
  mishaps: {
    cancelled: 'Cancelado.',
    failed: 'Não foi possível fazer o cálculo. Verifique a conexão e tente de novo.',
    damagedLink: 'Este link está incompleto ou tem um erro, por isso o jogo não abriu.',
  },

  verdicts: {
    one: 'Solução única',
    none: 'Sem solução',
    several: 'Várias soluções',
    unfinished: 'Faltam regiões',
    undecided: 'Difícil demais para saber',
  },
  unfinished: 'As casas marcadas ainda não estão divididas em regiões. Uma região tem no máximo 9 casas.',
  undecided: 'A busca parou antes de contar as soluções. Confira se não falta nenhuma casa fixa.',
  deduced: 'O raciocínio a partir das casas fixas leva a esta grade.',
  bySearch: 'Nenhuma regra foi quebrada ainda, mas todos os caminhos dão em um beco sem saída.',
  breaches: {
    triple: (cells) => `Há peças iguais demais lado a lado em ${and(cells)}.`,
    count: ([line]) => `A linha ${line} tem peças demais de um tipo.`,
    'twin-lines': (lines) => `As linhas ${and(lines)} são iguais.`,
    touching: (cells) => `Os números iguais em ${and(cells)} se encostam.`,
    region: (cells) => `${and(cells)} têm o mesmo número na mesma região.`,
    'too-high': ([cell], digit) => `A região de ${cell} é pequena demais para o ${digit}.`,
    'no-digit': ([cell]) => `Não sobra nenhum número para ${cell}.`,
    'no-place': ([cell], digit) => `A região de ${cell} não tem lugar para o ${digit}.`,
  },
  suspects: (cells) => `Procure um engano em ${or(cells)}: sem essa casa fixa, há solução.`,
  compare: {
    takuzu: 'Compare as casas fixas com o original.',
    suguru: 'Compare as casas fixas e as bordas com o original.',
  },
  moreCells: (count) => `outras ${count} casas`,
  differ: (cells) => `Duas delas diferem em ${and(cells)}. Pode estar faltando uma casa fixa ali.`,
  showOther: 'Mostrar a outra solução',
  otherRule: {
    repeat: {
      text: 'Algumas editoras permitem linhas ou colunas iguais. Por essa regra, este jogo tem solução única.',
      action: 'Permitir linhas iguais',
    },
    differ: {
      text: 'A maioria das editoras não permite linhas nem colunas iguais. Por essa regra, este jogo tem solução única.',
      action: 'Proibir linhas iguais',
    },
  },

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
