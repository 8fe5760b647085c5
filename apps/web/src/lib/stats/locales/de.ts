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
    'Ihr Fortschritt ist nur in diesem Browser gespeichert. Exportieren Sie ihn als Sicherung oder für ein anderes Gerät.',
  export: 'Fortschritt exportieren',
  import: 'Fortschritt importieren',
  added: (count: number): string =>
    plural(
      count,
      'Ein Eintrag wurde hinzugefügt (Spiel, Ergebnis oder Übung).',
      `${count} Einträge wurden hinzugefügt (Spiele, Ergebnisse und Übungen).`,
    ),
  nothingNew: 'Diese Datei enthielt nichts Neues.',
  unsaved: (count: number): string =>
    plural(
      count,
      'Ein Eintrag konnte nicht gespeichert werden, weil der Speicher dieses Browsers voll oder gesperrt ist. Behalten Sie die Datei, und importieren Sie sie erneut, sobald Platz ist.',
      `${count} Einträge konnten nicht gespeichert werden, weil der Speicher dieses Browsers voll oder gesperrt ist. Behalten Sie die Datei, und importieren Sie sie erneut, sobald Platz ist.`,
    ),
  diverged: (count: number): string =>
    plural(
      count,
      'Ein Spiel wurde hier und dort verschieden weitergespielt. Beide Versuche bleiben erhalten, und Sie können im Spiel zwischen ihnen wechseln.',
      `${count} Spiele wurden hier und dort verschieden weitergespielt. Alle Versuche bleiben erhalten, und Sie können in jedem Spiel zwischen ihnen wechseln.`,
    ),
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
  safety: {
    title: 'Fortschritt schützen',
    clearing:
      'Ihr Fortschritt geht verloren, wenn Sie die Browserdaten löschen oder ein privates Fenster schließen.',
    persistent: 'Dieser Browser hat zugesagt, ihn nicht von sich aus zu löschen.',
    notPersistent:
      'Dieser Browser hat nicht zugesagt, ihn zu behalten, und kann ihn löschen, wenn der Platz knapp wird.',
    safari:
      'Safari löscht ihn nach sieben Nutzungstagen ohne Besuch auf dieser Seite. Das verhindern Sie, indem Sie die Seite zum Home-Bildschirm oder Dock hinzufügen. Die App kann leer starten; exportieren Sie also hier, und importieren Sie dort.',
  },
  remove: 'Entfernen',
  removeGame: (game: string): string => `${game} entfernen`,
  removed: 'Das Spiel wurde entfernt.',
};
