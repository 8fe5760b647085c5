import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Takuzu e Suguru para imprimir: PDF gratuitos',
  heading: 'Jogos para imprimir',
  description: 'Um PDF com até 50 jogos novos, todos verificados e com solução única.',
  kind: 'O que criar',
  pack: 'Caderno',
  book: 'Livro',
  bookDescription: 'Um livro com até 300 jogos, pronto para impressão a pedido.',
  noBookForm: 'Não foi possível carregar o formulário do livro. Verifique a ligação e recarregue a página.',

  risesTo: 'A subir até',
  noRise: 'Nível fixo',
  withSigns: 'Takuzu com sinais',
  count: 'Quantidade',
  perPage: 'Por página',
  packTitle: 'Título',
  paper: 'Papel',
  letter: 'Letter (EUA)',
  solutions: 'Soluções no fim',
  qrCodes: 'Códigos QR para jogar online',
  puzzleNumbers: 'Número de referência em cada jogo',
  smallCells: (millimetres) => `As células teriam apenas ${millimetres} mm, pouco para escrever.`,
  fewerToPage: (perPage) => `Com ${perPage} por página, ficam com tamanho suficiente.`,
  smallerSize: 'Escolha um tamanho menor.',
  unprintable: (character) =>
    `Não é possível imprimir «${character}». Os textos podem ter letras latinas, gregas e cirílicas e símbolos comuns.`,

  download: 'Transferir PDF',
  shuffle: 'Gerar outros',
  cancel: 'Cancelar',
  progress: 'Progresso',
  stages: { generating: 'A criar os jogos…', drawing: 'A compor as páginas…' },
  outcomes: {
    ready: 'O PDF está pronto. Procure-o nas transferências.',
    exhausted:
      'Neste tamanho há poucos jogos deste nível, ou nenhum. Escolha outro tamanho ou nível, ou menos jogos.',
    refused: 'É preciso alterar algo no formulário.',
    cancelled: 'Cancelado.',
    failed: 'Não foi possível criar o PDF. Verifique a ligação e tente novamente.',
  },

  preview: 'Pré-visualização',
  noPreview:
    'Não foi possível mostrar a pré-visualização. Altere uma opção ou recarregue a página para tentar novamente.',
  page: (page, pages) => `Página ${page} de ${pages}`,
  previousPage: 'Página anterior',
  nextPage: 'Página seguinte',
};
