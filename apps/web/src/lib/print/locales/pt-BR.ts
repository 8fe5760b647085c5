import type { PrintMessages } from '../messages';

export const messages: PrintMessages = {
  title: 'Takuzu e Suguru para imprimir: PDFs grátis',
  heading: 'Jogos para imprimir',
  description: 'Um PDF com até 50 jogos novos, todos conferidos e com solução única.',

  game: 'Jogo',
  stars: (stars) => (stars === 1 ? '1 estrela' : `${stars} estrelas`),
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
  unprintable: (character, codePoint) =>
    `Não é possível imprimir “${character}” (${codePoint}). O título aceita letras latinas, gregas e cirílicas e símbolos comuns.`,

  download: 'Baixar PDF',
  shuffle: 'Outros jogos',
  cancel: 'Cancelar',
  progress: 'Progresso',
  stages: { generating: 'Criando os jogos…', drawing: 'Montando as páginas…' },
  outcomes: {
    ready: 'Seu PDF está pronto. Procure nos seus downloads.',
    cancelled: 'Cancelado.',
    failed: 'Não foi possível criar o PDF. Verifique a conexão e tente de novo.',
  },

  preview: 'Prévia',
  noPreview: 'Não foi possível mostrar a prévia. Mude uma opção ou recarregue a página para tentar de novo.',
  page: (page, pages) => `Página ${page} de ${pages}`,
  previousPage: 'Página anterior',
  nextPage: 'Próxima página',
};
