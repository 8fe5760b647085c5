import type { PrintMessages } from '../messages';

export const messages: PrintMessages = {
  title: 'Takuzu e Suguru para imprimir: PDF gratuitos',
  heading: 'Jogos para imprimir',
  description: 'Um PDF com até 50 jogos novos, todos verificados e com solução única.',
  kind: 'O que criar',
  pack: 'Caderno',
  book: 'Livro',
  bookDescription: 'Um livro com até 300 jogos, pronto para impressão a pedido.',
  noBookForm: 'Não foi possível carregar o formulário do livro. Verifique a ligação e recarregue a página.',

  game: 'Jogo',
  stars: (stars) => (stars === 1 ? '1 estrela' : `${stars} estrelas`),
  usual: 'Predefinição',
  other: 'Outro…',
  columns: 'Colunas',
  rows: 'Linhas',
  risesTo: 'A subir até',
  noRise: 'Nível fixo',
  symmetry: 'Simetria',
  symmetries: { none: 'Nenhuma', rotate: 'Meia-volta', mirror: 'Espelho' },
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
  unprintable: (character, codePoint) =>
    `Não é possível imprimir «${character}» (${codePoint}). Os textos podem ter letras latinas, gregas e cirílicas e símbolos comuns.`,

  download: 'Transferir PDF',
  shuffle: 'Outros jogos',
  cancel: 'Cancelar',
  progress: 'Progresso',
  stages: { generating: 'A criar os jogos…', drawing: 'A compor as páginas…' },
  outcomes: {
    ready: 'O PDF está pronto. Procure-o nas transferências.',
    exhausted:
      'Neste tamanho há poucos jogos deste nível, ou nenhum. Escolha outro tamanho ou nível, ou menos jogos.',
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
