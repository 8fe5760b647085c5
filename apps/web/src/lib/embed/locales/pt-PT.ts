import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Ponha um jogo no seu site',
  description:
    'Um jogo completo, com dicas, numa ou duas linhas de HTML. É gratuito, não mostra publicidade e não rastreia ninguém.',

  source: 'Conteúdo',
  sources: {
    fresh: 'Jogos sempre novos',
    daily: 'O desafio do dia',
    series: 'O seu próprio desafio diário',
    code: 'Um jogo específico',
  },
  code: 'Código ou ligação',
  codeHelp: (share) => `Use o botão ${share} em qualquer jogo para obter a ligação.`,
  series: 'Nome do seu desafio diário',
  seriesHelp:
    'O nome e as opções decidem o desafio de cada dia. As sequências dos leitores ficam ligadas ao nome, por isso dê um diferente a cada desafio diário.',
  longSeries: 'Este nome é demasiado longo. Pode ter até 100 caracteres.',
  weeks: { rising: 'Crescente', week: 'Estrelas por dia' },
  distinctLines: 'Sem linhas repetidas',
  linesMustRepeat: (shape) =>
    `Uma grelha de ${shape} tem demasiadas linhas para serem todas diferentes, por isso nesta as linhas e as colunas podem repetir-se.`,
  readersSymbols: 'À escolha do leitor',
  controls: 'Controlos',
  controlSets: { full: 'Todos', minimal: 'Só os botões principais', none: 'Só a grelha' },
  shareUrl: 'Ligação de um resultado partilhado',
  shareUrlHelp: 'Deixe em branco para usar a página que mostra o jogo.',
  badShareUrl: 'Escreva a ligação completa, a começar por https://.',
  remember: 'Guardar os jogos no navegador de cada leitor',
  rememberHelp:
    'Só o navegador de cada leitor guarda estes jogos, e pode apagá-los. O Safari fá-lo ao fim de sete dias sem uma visita ao seu site, e esquece os jogos de um iframe quando é fechado. Se as sequências forem importantes, use o script e não o iframe.',

  paste: 'Cole na sua página',
  kind: 'Método',
  kinds: { script: 'Script', iframe: 'Iframe' },
  kindHelp: {
    script: 'O jogo ocupa a largura que a sua página lhe dá e cresce com o conteúdo.',
    iframe: 'Para blogues e plataformas escolares que não aceitam scripts.',
  },
  snippet: 'HTML',
  copy: 'Copiar',
  checkingWeek: 'A verificar se todos os dias têm um desafio…',
  missingDays: (days) =>
    `Estes dias ficariam sem desafio, e os leitores veriam um erro: ${days}. Dê-lhes outras estrelas ou escolha outro tamanho.`,
  noDays: 'Nenhum dia teria desafio, e os leitores veriam um erro. Escolha outro nível ou tamanho.',
  weekUnchecked:
    'Não foi possível verificar se todos os dias têm um desafio. Pré-visualize cada dia de uma semana antes de usar este HTML.',
  onPaper: 'Os mesmos desafios no papel',
  command: 'Comando para bash ou zsh',
  copyCommand: 'Copiar comando',
  commandHelp:
    'É preciso ter o «puzzles», o programa para Node.js do pacote @puzzles/cli. Grava o desafio e a solução de cada dia em ficheiros SVG. Altere as datas como precisar.',
  copied: 'Copiado.',
  copyByHand: 'O texto está selecionado. Basta copiá-lo.',

  preview: 'Pré-visualização',
  noPuzzle: 'Cole um código ou uma ligação para ver aqui o jogo.',
  noSeries: 'Dê um nome ao seu desafio diário para o ver aqui.',
  previewDate: 'Dia a mostrar',
  offline: 'Não foi possível carregar a pré-visualização. Está sem rede?',
};
