import type { FormMessages } from '../messages';

export const messages: FormMessages = {
  game: 'Tipo de jogo',
  stars: (stars) => (stars === 1 ? '1 estrela' : `${stars} estrelas`),
  usual: 'Padrão',
  other: 'Outro…',
  columns: 'Colunas',
  rows: 'Linhas',
  symmetry: 'Simetria',
  symmetries: { none: 'Nenhuma', rotate: 'Meia-volta', mirror: 'Espelhada' },
  moreOptions: 'Mais opções',
};
