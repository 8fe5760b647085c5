import type { HomeMessages } from '../messages';

export const messages: HomeMessages = {
  title: 'Takuzu y Suguru',
  heading: 'Dos pasatiempos de pura lógica',
  description: 'Una sola solución, sin adivinar, y pistas que enseñan el siguiente paso.',
  more: 'Y además',
  pages: {
    learn: 'Las reglas en dos minutos y, después, práctica de cada técnica.',
    solver: 'Fotografía o copia cualquier juego, compruébalo y consulta su explicación.',
    print: 'Crea un cuaderno en PDF, con las soluciones.',
  },

  games: {
    takuzu: {
      title: 'Takuzu (Binairo): juega en línea, con pistas que enseñan',
      description:
        'Juega al Takuzu, también llamado Binairo, de 6×6 a 20×20 y en cinco niveles. Cada juego es nuevo, tiene una sola solución y se resuelve sin adivinar.',
      tagline: 'Discos y aros en equilibrio, y nunca tres iguales. También con signos =\u00a0y\u00a0×.',
    },
    suguru: {
      title: 'Suguru (Tectonic): juega en línea, con pistas que enseñan',
      description:
        'Juega al Suguru, también llamado Tectonic, de 5×5 a 15×15 y en cinco niveles. Cada juego es nuevo, tiene una sola solución y se resuelve sin adivinar.',
      tagline: 'Numera cada región sin que se toquen dos números iguales.',
    },
  },
};
