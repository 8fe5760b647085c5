import type { BookMessages } from '../messages';

export const messages: BookMessages = {
  holds: (count) => (count === 1 ? 'Um jogo com solução' : `${count} jogos com soluções`),
  contents: 'Índice',
  howToPlay: 'Como jogar',
  promise:
    'Cada jogo deste livro tem uma única solução e resolve-se apenas com raciocínio. Nunca é preciso adivinhar.',
  stars:
    'As estrelas mostram o trabalho que um jogo dá: de uma, para os mais leves, a sete, para os mais difíceis.',
  example: 'Um exemplo passo a passo',
  exampleKey:
    'As colunas têm letras e as linhas têm números: B3 é a segunda célula da terceira linha. O cinzento mostra onde olhar; os cantos, as células em que o passo se apoia; e um quadrado, o que preenche.',
  step: (number) => `Passo ${number}`,
  start: 'O jogo',
  finish: 'Continue da mesma forma até preencher todas as células.',
  chapter: (number) => `Capítulo ${number}`,
  puzzle: (number) => `Jogo ${number}`,
  puzzles: (first, last) => `Jogos ${first}–${last}`,
  solutionOn: (page) => `Solução na página\u00a0${page}`,
  typefaces: 'Composto em Literata e Inter.',
};
