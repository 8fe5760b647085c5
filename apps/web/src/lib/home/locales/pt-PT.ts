import type { HomeMessages } from '../messages';

export const messages: HomeMessages = {
  title: 'Takuzu e Suguru',
  heading: 'Dois passatempos de pura lógica',
  description: 'Uma só solução, sem adivinhar, e dicas que ensinam o passo seguinte.',
  more: 'Mais para fazer',
  pages: {
    learn: 'As regras em dois minutos e, depois, treino para cada técnica.',
    solver: 'Fotografe ou copie qualquer jogo, verifique-o e veja a explicação.',
    print: 'Crie um caderno em PDF, com as soluções.',
  },

  games: {
    takuzu: {
      title: 'Takuzu (Binairo): jogue online, com dicas que ensinam',
      description:
        'Jogue Takuzu, também conhecido por Binairo, de 6×6 a 20×20, em cinco graus de dificuldade. Cada jogo é novo, tem uma só solução e resolve-se sem adivinhar.',
      tagline: 'Discos e anéis em equilíbrio, e nunca três iguais. Também com sinais =\u00a0e\u00a0×.',
    },
    suguru: {
      title: 'Suguru (Tectonic): jogue online, com dicas que ensinam',
      description:
        'Jogue Suguru, também conhecido por Tectonic, de 5×5 a 15×15, em cinco graus de dificuldade. Cada jogo é novo, tem uma só solução e resolve-se sem adivinhar.',
      tagline: 'Numere cada região sem que algarismos iguais se toquem.',
    },
  },
};
