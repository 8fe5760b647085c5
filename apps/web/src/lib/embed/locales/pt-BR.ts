import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Coloque um jogo no seu site',
  description:
    'Um jogo completo, com dicas, em uma ou duas linhas de HTML. É grátis, não mostra anúncios e não rastreia ninguém.',

  source: 'Conteúdo',
  sources: {
    fresh: 'Jogos sempre novos',
    daily: 'O desafio do dia',
    series: 'Seu próprio desafio diário',
    code: 'Um jogo específico',
  },
  code: 'Código ou link',
  codeHelp: (share) => `Use o botão ${share} em qualquer jogo para obter o link.`,
  series: 'Nome do seu desafio diário',
  seriesHelp:
    'O nome e as opções decidem o desafio de cada dia. As sequências dos leitores ficam ligadas ao nome, então dê um diferente a cada desafio diário.',
  longSeries: 'Este nome é longo demais. Ele pode ter até 100 caracteres.',
  weeks: { rising: 'Crescente', week: 'Estrelas por dia' },
  distinctLines: 'Sem linhas repetidas',
  linesMustRepeat: (shape) =>
    `Uma grade de ${shape} tem linhas demais para que todas sejam diferentes, então nesta as linhas e colunas podem se repetir.`,
  readersSymbols: 'À escolha do leitor',
  controls: 'Controles',
  controlSets: { full: 'Todos', minimal: 'Só os botões principais', none: 'Só a grade' },
  shareUrl: 'Link de um resultado compartilhado',
  shareUrlHelp: 'Deixe vazio para usar a página que mostra o jogo.',
  badShareUrl: 'Escreva o link completo, começando por https://.',
  remember: 'Salvar os jogos no navegador de cada leitor',
  rememberHelp:
    'Só o navegador de cada leitor guarda esses jogos, e ele pode apagá-los. O Safari faz isso depois de sete dias sem uma visita ao seu site, e esquece os jogos de um iframe ao ser fechado. Se as sequências importam, use o script, não o iframe.',

  paste: 'Cole na sua página',
  kind: 'Método',
  kinds: { script: 'Script', iframe: 'Iframe' },
  kindHelp: {
    script: 'O jogo ocupa a largura que sua página lhe dá e cresce conforme o conteúdo.',
    iframe: 'Para blogs e plataformas escolares que não aceitam scripts.',
  },
  snippet: 'HTML',
  copy: 'Copiar',
  checkingWeek: 'Verificando se todos os dias têm um desafio…',
  missingDays: (days) =>
    `Estes dias ficariam sem desafio, e os leitores veriam um erro: ${days}. Dê outras estrelas a eles ou escolha outro tamanho.`,
  noDays: 'Nenhum dia teria desafio, e os leitores veriam um erro. Escolha outro nível ou tamanho.',
  weekUnchecked:
    'Não foi possível verificar se todos os dias têm um desafio. Veja cada dia de uma semana na prévia antes de usar este HTML.',
  onPaper: 'Os mesmos desafios no papel',
  command: 'Comando para bash ou zsh',
  copyCommand: 'Copiar comando',
  commandHelp:
    'É preciso ter o “puzzles”, o programa para Node.js do pacote @puzzles/cli. Ele grava o desafio e a solução de cada dia em arquivos SVG. Mude as datas como precisar.',
  copied: 'Copiado.',
  copyByHand: 'O texto está selecionado. É só copiar.',

  preview: 'Prévia',
  noPuzzle: 'Cole um código ou link para ver o jogo aqui.',
  noSeries: 'Dê um nome ao seu desafio diário para vê-lo aqui.',
  previewDate: 'Dia a mostrar',
  offline: 'Não foi possível carregar a prévia. Você está sem conexão?',
};
