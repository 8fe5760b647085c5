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
    help: 'Toque noutro jogo ou arraste a moldura até ele. Arraste os círculos para os cantos.',
    frame: 'Moldura inteira',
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
  leave: 'Sair e perder a imagem e as dúvidas?',
  improper: {
    more: 'O que mais pode estar errado?',
    size: (size) =>
      `A grelha foi lida como ${size}. Se faltar uma linha ou coluna, fotografe a grelha inteira.`,
    written: {
      takuzu: 'Apague as peças que escreveu: só as impressas são fixas.',
      suguru: 'Apague os algarismos que escreveu: só os impressos são fixos.',
    },
  },
  review: {
    sure: 'Lido sem dúvidas.',
    done: 'Nada mais a verificar.',
    compare: 'Compare a grelha com a imagem e prima «Resolver».',
    cell: (name) => `${name} está certa?`,
    left: (count) => plural(count, 'Falta uma dúvida.', `Faltam ${count} dúvidas.`),
    mend: {
      takuzu: 'Se não, toque nela para mudar a peça.',
      suguru: 'Se não, escolha ou apague o algarismo.',
    },
    pair: {
      border: (cell, other) => `Um limite entre ${cell} e ${other}?`,
      noBorder: (cell, other) => `Sem limite entre ${cell} e ${other}?`,
      same: (cell, other) => `Um = entre ${cell} e ${other}?`,
      different: (cell, other) => `Um × entre ${cell} e ${other}?`,
      noSign: (cell, other) => `Sem sinal entre ${cell} e ${other}?`,
    },
    both: 'Veja também as duas células.',
    border: {
      add: 'Pôr limite',
      remove: 'Tirar limite',
      choose: 'Este limite não pode mudar sozinho. O que corresponde à imagem?',
      join: (cell, other) => `Juntar as regiões de ${cell} e ${other}`,
      move: (cell, other) => `Passar ${cell} para a região de ${other}`,
      detach: (cell) => `Fazer de ${cell} uma região à parte`,
    },
    sign: {
      same: 'Pôr um = aqui',
      different: 'Pôr um × aqui',
      none: 'Tirar o sinal',
    },
    key: (one, other) => `${one} é o X, o 1 ou uma cor da imagem, e ${other} o outro símbolo.`,
    confirm: 'Está certa',
    next: 'Seguinte',
    showWhole: 'Ver a imagem',
    showBoard: 'Ver a grelha',
    closeUp: (name) => `${name} na imagem, ampliada`,
  },
};
