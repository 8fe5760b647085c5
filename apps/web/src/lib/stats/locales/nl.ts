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
    'Je voortgang staat alleen in deze browser. Maak een export als back-up, of voor een ander apparaat.',
  export: 'Voortgang exporteren',
  import: 'Voortgang importeren',
  added: (count: number): string =>
    plural(
      count,
      'Er is één onderdeel toegevoegd (spel, resultaat of oefening).',
      `Er zijn ${count} onderdelen toegevoegd (spellen, resultaten en oefeningen).`,
    ),
  nothingNew: 'Er stond niets nieuws in dit bestand.',
  unsaved: (count: number): string =>
    plural(
      count,
      'Eén onderdeel kon niet worden bewaard, omdat de opslag van deze browser vol of geblokkeerd is. Houd het bestand en importeer het opnieuw als er ruimte is.',
      `${count} onderdelen konden niet worden bewaard, omdat de opslag van deze browser vol of geblokkeerd is. Houd het bestand en importeer het opnieuw als er ruimte is.`,
    ),
  diverged: (count: number): string =>
    plural(
      count,
      'Eén spel is hier en daar anders verder gespeeld. Beide pogingen blijven bewaard, en in het spel kun je ertussen wisselen.',
      `${count} spellen zijn hier en daar anders verder gespeeld. Alle pogingen blijven bewaard, en in elk spel kun je ertussen wisselen.`,
    ),
  damaged: (count: number): string =>
    plural(
      count,
      'Eén beschadigd onderdeel is overgeslagen.',
      `${count} beschadigde onderdelen zijn overgeslagen.`,
    ),
  notAnExport: 'Dit bestand is geen export van deze site, of het is onvolledig. Er is niets gewijzigd.',
  newer: 'Dit bestand komt uit een nieuwere versie. Laad de pagina opnieuw en probeer het nog eens.',
  tooLarge: 'Dit bestand is te groot voor een export. Er is niets gewijzigd.',
  safety: {
    title: 'Bescherm je voortgang',
    clearing: 'Je voortgang verdwijnt als je de browsergegevens wist of een privévenster sluit.',
    persistent: 'Deze browser heeft toegezegd je voortgang niet uit zichzelf te wissen.',
    notPersistent:
      'Deze browser heeft niet toegezegd je voortgang te bewaren, en kan die wissen als de ruimte opraakt.',
    safari:
      'Safari wist je voortgang na zeven dagen gebruik zonder bezoek aan deze site. Dat voorkom je door de site op het beginscherm of in het Dock te zetten. De app kan leeg beginnen, dus exporteer hier en importeer daar.',
  },
  remove: 'Verwijderen',
  removeGame: (game: string): string => `${game} verwijderen`,
  removed: 'Het spel is verwijderd.',
};
