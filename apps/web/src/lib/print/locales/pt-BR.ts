import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Takuzu e Suguru para imprimir: PDFs grátis',
  heading: 'Jogos para imprimir',
  description: 'Um PDF com até 50 jogos novos, todos conferidos e com solução única.',
  kind: 'O que criar',
  pack: 'Caderno',
  book: 'Livro',
  bookDescription: 'Um livro com até 300 jogos, pronto para impressão sob demanda.',
  noBookForm: 'Não foi possível carregar o formulário do livro. Verifique a conexão e recarregue a página.',

  risesTo: 'Subindo até',
  noRise: 'Nível fixo',
  withSigns: 'Takuzu com sinais',
  count: 'Quantidade',
  perPage: 'Por página',
  packTitle: 'Título',
  paper: 'Papel',
  letter: 'Carta',
  solutions: 'Soluções no final',
  qrCodes: 'QR codes para jogar online',
  puzzleNumbers: 'Número de referência em cada jogo',
  smallCells: (millimetres) => `As casas teriam só ${millimetres} mm, pouco para escrever.`,
  fewerToPage: (perPage) => `Com ${perPage} por página, elas ficam grandes o bastante.`,
  smallerSize: 'Escolha um tamanho menor.',
  unprintable: (character) =>
    `Não é possível imprimir “${character}”. Os textos aceitam letras latinas, gregas e cirílicas e símbolos comuns.`,

  download: 'Baixar PDF',
  shuffle: 'Gerar outros',
  cancel: 'Cancelar',
  progress: 'Progresso',
  stages: { generating: 'Criando os jogos…', drawing: 'Montando as páginas…' },
  outcomes: {
    ready: 'Seu PDF está pronto. Procure nos seus downloads.',
    exhausted:
      'Neste tamanho há poucos jogos deste nível, ou nenhum. Escolha outro tamanho ou nível, ou menos jogos.',
    refused: 'É preciso mudar algo no formulário.',
    cancelled: 'Cancelado.',
    failed: 'Não foi possível criar o PDF. Verifique a conexão e tente de novo.',
  },

  preview: 'Prévia',
  noPreview: 'Não foi possível mostrar a prévia. Mude uma opção ou recarregue a página para tentar de novo.',
  page: (page, pages) => `Página ${page} de ${pages}`,
  previousPage: 'Página anterior',
  nextPage: 'Próxima página',
};
