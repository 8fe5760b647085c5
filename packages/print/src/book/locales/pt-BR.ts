import type { BookMessages } from '../messages';

export const messages: BookMessages = {
  holds: (count) => (count === 1 ? 'Um jogo com solução' : `${count} jogos com soluções`),
  contents: 'Sumário',
  howToPlay: 'Como jogar',
  promise:
    'Cada jogo deste livro tem uma única solução e pode ser resolvido só com raciocínio. Você nunca precisa chutar.',
  stars:
    'As estrelas mostram o trabalho que um jogo dá: de uma, para os mais leves, a sete, para os mais difíceis.',
  example: 'Um exemplo passo a passo',
  exampleKey:
    'As colunas têm letras e as linhas têm números: B3 é a segunda casa da terceira linha. O cinza mostra onde olhar; os cantos, as casas em que o passo se apoia; e um quadrado, o que ele preenche.',
  step: (number) => `Passo ${number}`,
  start: 'O jogo',
  finish: 'Continue do mesmo jeito até preencher todas as casas.',
  chapter: (number) => `Capítulo ${number}`,
  puzzle: (number) => `Jogo ${number}`,
  puzzles: (first, last) => `Jogos ${first}–${last}`,
  solutionOn: (page) => `Solução na página\u00a0${page}`,
  typefaces: 'Composto em Literata e Inter.',
};
