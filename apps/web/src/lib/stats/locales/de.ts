import { grammarOf } from '@puzzles/grid/internal';
import type { StatsMessages } from '../messages';

const { plural } = grammarOf('de');

export const messages: StatsMessages = {
  description: 'Ihre Ergebnisse in jeder Größe und Stufe. Als Rekord zählt nur eine Lösung ohne Tipps.',
  solved: 'Gelöst',
  best: 'Bestzeit',
  mean: 'Im Schnitt',
  noRecord: 'Noch kein Rekord',
  nothingYet: 'Lösen Sie ein Rätsel, dann stehen hier Ihre Zeiten.',
  transfer: 'Fortschritt mitnehmen',
  transferText:
    'Speichern Sie Ihre Spiele, Ergebnisse, Serien und Übungen als Datei, und öffnen Sie diese auf einem anderen Gerät. Sie ergänzt, was dort schon ist, und nichts geht verloren.',
  export: 'Fortschritt exportieren',
  import: 'Fortschritt importieren',
  added: (count: number): string =>
    plural(count, 'Ein Eintrag wurde hinzugefügt.', `${count} Einträge wurden hinzugefügt.`),
  nothingNew: 'Diese Datei enthielt nichts Neues.',
  damaged: (count: number): string =>
    plural(
      count,
      'Ein beschädigter Eintrag wurde ausgelassen.',
      `${count} beschädigte Einträge wurden ausgelassen.`,
    ),
  notAnExport:
    'Diese Datei ist kein Export dieser Seite, oder sie ist unvollständig. Es wurde nichts geändert.',
  newer:
    'Diese Datei stammt aus einer neueren Version. Laden Sie die Seite neu, und versuchen Sie es noch einmal.',
  tooLarge: 'Diese Datei ist zu groß für einen Export. Es wurde nichts geändert.',
};
