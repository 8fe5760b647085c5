import type { PrintMessages } from '../messages';

export const messages: PrintMessages = {
  title: 'Takuzu e Suguru para imprimir: PDF gratuitos',
  heading: 'Jogos para imprimir',
  description: 'Um PDF com até 50 jogos novos, todos verificados e com solução única.',

  game: 'Jogo',
  stars: (stars) => (stars === 1 ? '1 estrela' : `${stars} estrelas`),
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
  unprintable: (character, codePoint) =>
    `Não é possível imprimir «${character}» (${codePoint}). O título pode ter letras latinas, gregas e cirílicas e símbolos comuns.`,

  download: 'Transferir PDF',
  shuffle: 'Outros jogos',
  cancel: 'Cancelar',
  progress: 'Progresso',
  stages: { generating: 'A criar os jogos…', drawing: 'A compor as páginas…' },
  outcomes: {
    ready: 'O PDF está pronto. Procure-o nas transferências.',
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
