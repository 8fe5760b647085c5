export const messages = {
  title: 'Takuzu and Suguru',
  heading: 'Two puzzles of pure logic',
  description: 'One solution, no guessing, and hints that teach you the next step.',
  more: 'More to do',
  pages: {
    learn: 'The rules in two minutes, then practice for every technique.',
    solver: 'Photograph or enter any puzzle, and have it checked and explained.',
    print: 'Make a PDF pack, with solutions.',
  },

  games: {
    takuzu: {
      title: 'Takuzu (Binairo): play online, with hints that teach',
      description:
        'Play Takuzu, also called Binairo, from 6×6 to 20×20 at five levels. Every puzzle is new, has one solution and needs no guessing.',
      tagline: 'Discs and rings in balance, and never three alike. Also with =\u00a0and\u00a0× signs.',
    },
    suguru: {
      title: 'Suguru (Tectonic): play online, with hints that teach',
      description:
        'Play Suguru, also called Tectonic, from 5×5 to 15×15 at five levels. Every puzzle is new, has one solution and needs no guessing.',
      tagline: 'Number each region, and let no equal digits touch.',
    },
  },
};
