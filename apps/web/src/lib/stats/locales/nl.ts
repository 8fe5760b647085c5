import { grammarOf } from '@puzzles/grid/internal';
import type { StatsMessages } from '../messages';

const { plural } = grammarOf('nl');

export const messages: StatsMessages = {
  description: 'Je resultaten per formaat en niveau. Alleen een oplossing zonder hints telt als record.',
  solved: 'Opgelost',
  best: 'Beste tijd',
  mean: 'Gemiddeld',
  noRecord: 'Nog geen record',
  nothingYet: 'Los een puzzel op, dan verschijnen je tijden hier.',
  transfer: 'Neem je voortgang mee',
  transferText:
    'Bewaar je spellen, resultaten, reeksen en oefeningen als bestand en open het op een ander apparaat. Het wordt samengevoegd met wat daar al staat, en er gaat niets verloren.',
  export: 'Voortgang exporteren',
  import: 'Voortgang importeren',
  added: (count: number): string =>
    plural(count, 'Er is één onderdeel toegevoegd.', `Er zijn ${count} onderdelen toegevoegd.`),
  nothingNew: 'Er stond niets nieuws in dit bestand.',
  damaged: (count: number): string =>
    plural(
      count,
      'Eén beschadigd onderdeel is overgeslagen.',
      `${count} beschadigde onderdelen zijn overgeslagen.`,
    ),
  notAnExport: 'Dit bestand is geen export van deze site, of het is onvolledig. Er is niets gewijzigd.',
  newer: 'Dit bestand komt uit een nieuwere versie. Laad de pagina opnieuw en probeer het nog eens.',
  tooLarge: 'Dit bestand is te groot voor een export. Er is niets gewijzigd.',
};
