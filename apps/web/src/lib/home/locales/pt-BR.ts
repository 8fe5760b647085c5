import type { HomeMessages } from '../messages';

export const messages: HomeMessages = {
  title: 'Takuzu e Suguru',
  heading: 'Dois passatempos de pura lógica',
  description: 'Uma única solução, sem chutes, e dicas que ensinam o próximo passo.',
  more: 'Mais para fazer',
  pages: {
    learn: 'As regras em dois minutos e, depois, treino para cada técnica.',
    solver: 'Fotografe ou copie qualquer jogo, confira e veja a explicação.',
    print: 'Monte um caderno em PDF, com as soluções.',
  },

  games: {
    takuzu: {
      title: 'Takuzu (Binairo): jogue online, com dicas que ensinam',
      description:
        'Jogue Takuzu, também chamado de Binairo, de 6×6 a 20×20, em cinco níveis. Cada jogo é inédito, tem uma única solução e dispensa chutes.',
      tagline: 'Discos e anéis em equilíbrio, e nunca três iguais. Também com sinais =\u00a0e\u00a0×.',
    },
    suguru: {
      title: 'Suguru (Tectonic): jogue online, com dicas que ensinam',
      description:
        'Jogue Suguru, também chamado de Tectonic, de 5×5 a 15×15, em cinco níveis. Cada jogo é inédito, tem uma única solução e dispensa chutes.',
      tagline: 'Numere cada região sem encostar números iguais.',
    },
  },
};
