import { grammarOf } from '@puzzles/grid/internal';
import type { ScanMessages } from '../messages';

const { plural } = grammarOf('pt-BR');

export const messages: ScanMessages = {
  button: 'Foto',
  title: 'Ler um jogo de uma imagem',
  tip: 'Mostre a grade inteira, plana, em pé e com luz uniforme. Só o que é impresso é lido, não a escrita à mão.',
  take: 'Tirar uma foto',
  choose: 'Escolher uma imagem',
  otherWays: 'Você também pode soltar uma imagem na página ou colar uma captura de tela.',
  privacy: 'A imagem nunca sai do seu aparelho e não é salva.',
  drop: 'Solte a imagem para ler o jogo',
  working: 'Lendo a imagem…',
  cancel: 'Cancelar',
  retry: 'Tentar de novo',

  faults: {
    notPicture:
      'Este arquivo não é uma imagem. Escolha uma foto ou captura de tela, ou use “Colar ou abrir” para um jogo em texto.',
    unreadable: 'Não foi possível abrir este arquivo. Escolha-o de novo.',
    damaged: 'Esta imagem está danificada ou incompleta. Salve-a de novo ou tire outra.',
    tooLarge:
      'Esta imagem é grande demais: o limite é de 50 megapixels. Recorte-a ou salve-a em tamanho menor.',
    document:
      'Arquivos PDF e SVG não são lidos. Faça uma captura de tela do jogo ou salve-o como PNG ou JPEG.',
    noPuzzle: 'Nenhum jogo foi encontrado nesta imagem. Se houver um, marque os cantos dele.',
    noPuzzleThere:
      'Nenhum jogo foi encontrado entre estes cantos. Ponha cada um em um canto externo da grade e confira o jogo escolhido.',
    noScanner:
      'Não foi possível iniciar o scanner. Na primeira vez ele precisa de conexão: confira a sua e tente de novo.',
  },
  undecodable: (format) =>
    `Este navegador não consegue abrir esta imagem ${format}. Salve-a como JPEG ou PNG, ou faça uma captura de tela.`,

  corners: {
    title: 'Ajustar cantos',
    help: 'Toque em outro jogo ou arraste a moldura até ele. Arraste os círculos até os cantos.',
    frame: 'Moldura inteira',
    keys: 'As setas o movem, e mais longe com Shift.',
    names: [
      'Canto superior esquerdo',
      'Canto superior direito',
      'Canto inferior direito',
      'Canto inferior esquerdo',
    ],
    handle: (name, left, top) => `${name}, a ${left}% da esquerda e ${top}% do topo`,
    game: 'Jogo',
    anyGame: 'Detectar o jogo',
    turn: 'Girar',
    read: 'Ler de novo',
  },

  picture: 'Sua imagem',
  straightened: 'O jogo da sua imagem, endireitado',
  remove: 'Remover imagem',
  doubtful: 'Duvidosa: compare esta casa com a imagem',
  unchecked: (count) =>
    plural(
      count,
      'Uma casa duvidosa da imagem não foi conferida.',
      `${count} casas duvidosas da imagem não foram conferidas.`,
    ),
  leave: 'Sair e perder a imagem e as dúvidas?',
  improper: {
    more: 'O que mais pode estar errado?',
    size: (size) =>
      `A grade foi lida como ${size}. Se faltar uma linha ou coluna, fotografe a grade inteira.`,
    written: {
      takuzu: 'Apague as peças que você escreveu: só as impressas são fixas.',
      suguru: 'Apague os números que você escreveu: só os impressos são fixos.',
    },
  },
  review: {
    sure: 'Lido sem dúvidas.',
    done: 'Nada mais a conferir.',
    compare: 'Compare a grade com a imagem e toque em “Resolver”.',
    cell: (name) => `${name} está certa?`,
    left: (count) => plural(count, 'Falta uma dúvida.', `Faltam ${count} dúvidas.`),
    mend: {
      takuzu: 'Se não, toque nela para trocar a peça.',
      suguru: 'Se não, escolha ou apague o número.',
    },
    pair: {
      border: (cell, other) => `Uma borda entre ${cell} e ${other}?`,
      noBorder: (cell, other) => `Sem borda entre ${cell} e ${other}?`,
      same: (cell, other) => `Um = entre ${cell} e ${other}?`,
      different: (cell, other) => `Um × entre ${cell} e ${other}?`,
      noSign: (cell, other) => `Sem sinal entre ${cell} e ${other}?`,
    },
    both: 'Confira também as duas casas.',
    border: {
      add: 'Pôr borda',
      remove: 'Tirar borda',
      choose: 'Esta borda não pode mudar sozinha. O que corresponde à imagem?',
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
    next: 'Próxima',
    showWhole: 'Ver a imagem',
    showBoard: 'Ver a grade',
    closeUp: (name) => `${name} na imagem, ampliada`,
  },
};
