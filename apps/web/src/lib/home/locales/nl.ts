import type { HomeMessages } from '../messages';

export const messages: HomeMessages = {
  title: 'Binairo en Tectonic',
  heading: 'Twee puzzels, pure logica',
  description: 'Eén oplossing, niet gokken, en hints die je de volgende stap leren.',
  more: 'Meer te doen',
  pages: {
    learn: 'De regels in twee minuten, en daarna oefeningen bij elke techniek.',
    solver: 'Fotografeer of typ een puzzel en laat hem nakijken en uitleggen.',
    print: 'Maak een puzzelboekje als pdf, met oplossingen.',
  },

  games: {
    takuzu: {
      title: 'Binairo (Takuzu): speel online, met hints waar je van leert',
      description:
        'Speel Binairo, ook bekend als Takuzu of binaire puzzel, van 6×6 tot 20×20 op vijf niveaus. Elke puzzel is nieuw, heeft één oplossing en lukt zonder gokken.',
      tagline:
        'Stippen en ringen in evenwicht, en nooit drie dezelfde op een rij. Ook met de tekens =\u00a0en\u00a0×.',
    },
    suguru: {
      title: 'Tectonic (Suguru): speel online, met hints waar je van leert',
      description:
        'Speel Tectonic, ook bekend als Suguru, van 5×5 tot 15×15 op vijf niveaus. Elke puzzel is nieuw, heeft één oplossing en lukt zonder gokken.',
      tagline: 'Nummer elk blok, zonder dat gelijke cijfers elkaar raken.',
    },
  },
};
