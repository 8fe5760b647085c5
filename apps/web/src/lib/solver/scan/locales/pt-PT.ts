import { grammarOf } from '@puzzles/grid/internal';
import type { ScanMessages } from '../messages';

const { plural } = grammarOf('pt-PT');

export const messages: ScanMessages = {
  button: 'Foto',
  title: 'Ler um jogo de uma imagem',
  tip: 'Mostre a grelha inteira, plana, direita e com luz uniforme. Só é lido o que está impresso, não a escrita à mão.',
  take: 'Tirar uma fotografia',
  choose: 'Escolher uma imagem',
  otherWays: 'Também pode largar uma imagem na página ou colar uma captura de ecrã.',
  privacy: 'A imagem nunca sai do seu dispositivo e não é guardada.',
  drop: 'Largue a imagem para ler o jogo',
  working: 'A ler a imagem…',
  cancel: 'Cancelar',
  retry: 'Tentar de novo',

  faults: {
    notPicture:
      'Este ficheiro não é uma imagem. Escolha uma fotografia ou captura de ecrã, ou use «Colar ou abrir» para um jogo em texto.',
    unreadable: 'Não foi possível abrir este ficheiro. Escolha-o de novo.',
    damaged: 'Esta imagem está danificada ou incompleta. Guarde-a de novo ou tire outra.',
    tooLarge:
      'Esta imagem é demasiado grande: o limite é de 50 megapíxeis. Recorte-a ou guarde-a mais pequena.',
    document:
      'Os ficheiros PDF e SVG não são lidos. Faça uma captura de ecrã do jogo ou guarde-o como PNG ou JPEG.',
    noPuzzle: 'Não foi encontrado nenhum jogo nesta imagem. Se houver um, marque os seus cantos.',
    noPuzzleThere:
      'Não foi encontrado nenhum jogo entre estes cantos. Ponha cada um num canto exterior da grelha e verifique o jogo escolhido.',
    noScanner:
      'Não foi possível iniciar o leitor de imagens. Da primeira vez precisa de ligação: verifique a sua e tente de novo.',
  },
  undecodable: (format) =>
    `Este navegador não consegue abrir esta imagem ${format}. Guarde-a como JPEG ou PNG, ou faça uma captura de ecrã.`,

  corners: {
    title: 'Ajustar cantos',
    help: 'Arraste os quatro círculos para os cantos do jogo que pretende.',
    keys: 'As setas movem-no, e mais longe com Shift.',
    names: [
      'Canto superior esquerdo',
      'Canto superior direito',
      'Canto inferior direito',
      'Canto inferior esquerdo',
    ],
    handle: (name, left, top) => `${name}, a ${left}% da esquerda e ${top}% do topo`,
    game: 'Jogo',
    anyGame: 'Detetar o jogo',
    turn: 'Rodar',
    read: 'Ler de novo',
  },

  picture: 'A sua imagem',
  straightened: 'O jogo da sua imagem, endireitado',
  remove: 'Remover imagem',
  doubtful: 'Duvidosa: compare esta célula com a imagem',
  unchecked: (count) =>
    plural(
      count,
      'Uma célula duvidosa da imagem não foi verificada.',
      `${count} células duvidosas da imagem não foram verificadas.`,
    ),
  review: {
    sure: 'Lido sem dúvidas.',
    done: 'Nada mais a verificar.',
    compare: 'Compare a grelha com a imagem e prima «Resolver».',
    check: (name, count) => `${name} está certa? ${count} a verificar.`,
    left: (count) => plural(count, 'Falta verificar uma célula.', `Falta verificar ${count} células.`),
    mend: {
      takuzu: 'Toque na célula para mudar a peça, ou use «Sinais».',
      suguru: 'Escolha outro algarismo, ou redesenhe a região.',
    },
    confirm: 'Está certa',
    next: 'Seguinte',
    showWhole: 'Ver a imagem',
    closeUp: (name) => `${name} na imagem, ampliada`,
  },
};
