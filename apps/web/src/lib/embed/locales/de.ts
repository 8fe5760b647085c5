import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Ein Rätsel für Ihre Website',
  description:
    'Ein ganzes Spiel samt Tipps in ein, zwei Zeilen HTML. Kostenlos, ohne Werbung und ohne Tracking.',

  source: 'Rätsel',
  sources: {
    fresh: 'Immer neue Rätsel',
    daily: 'Das Rätsel des Tages',
    series: 'Ihr eigenes Tagesrätsel',
    code: 'Ein bestimmtes Rätsel',
  },
  code: 'Code oder Link',
  codeHelp: (share) => `Den Link erhalten Sie in jedem Spiel über „${share}“.`,
  series: 'Name Ihres Tagesrätsels',
  seriesHelp:
    'Name und Optionen bestimmen das Rätsel jedes Tages. Die Serien der Leser hängen am Namen, geben Sie also jedem Tagesrätsel einen eigenen.',
  longSeries: 'Dieser Name ist zu lang. Er darf bis zu 100 Zeichen haben.',
  weeks: { rising: 'Täglich steigend', week: 'Sterne je Tag' },
  distinctLines: 'Keine gleichen Reihen',
  linesMustRepeat: (shape) =>
    `Ein Gitter mit ${shape} Feldern hat zu viele Reihen, als dass alle verschieden sein könnten. Zeilen und Spalten dürfen sich hier deshalb wiederholen.`,
  readersSymbols: 'Nach Wahl der Leser',
  controls: 'Bedienelemente',
  controlSets: { full: 'Alle', minimal: 'Nur die wichtigsten', none: 'Nur das Gitter' },
  shareUrl: 'Link unter einem geteilten Ergebnis',
  shareUrlHelp: 'Bleibt das Feld leer, führt er zur Seite mit dem Rätsel.',
  badShareUrl: 'Geben Sie den Link als ganze Adresse an, mit https:// am Anfang.',
  remember: 'Spielstände im Browser der Leser speichern',
  rememberHelp:
    'Diese Spielstände liegen nur im Browser der Leser, und der kann sie löschen. Safari tut das nach sieben Tagen ohne Besuch auf Ihrer Seite und vergisst die Spielstände eines Iframes beim Beenden. Wenn Serien zählen, nehmen Sie das Script statt des Iframes.',

  paste: 'In Ihre Seite einfügen',
  kind: 'Methode',
  kinds: { script: 'Script', iframe: 'Iframe' },
  kindHelp: {
    script: 'Das Spiel nimmt die Breite ein, die Ihre Seite ihm lässt, und wächst mit seinem Inhalt.',
    iframe: 'Für Blogs und Lernplattformen, die keine Skripte erlauben.',
  },
  snippet: 'HTML',
  copy: 'Kopieren',
  checkingWeek: 'Es wird geprüft, ob jeder Tag ein Rätsel hat …',
  missingDays: (days) =>
    `An diesen Tagen gäbe es kein Rätsel, und die Leser sähen eine Fehlermeldung: ${days}. Wählen Sie dafür andere Sterne oder eine andere Größe.`,
  noDays:
    'An keinem Tag gäbe es ein Rätsel, und die Leser sähen eine Fehlermeldung. Wählen Sie eine andere Stufe oder Größe.',
  weekUnchecked:
    'Ob jeder Tag ein Rätsel hat, ließ sich nicht prüfen. Sehen Sie sich jeden Tag einer Woche in der Vorschau an, bevor Sie dieses HTML verwenden.',
  onPaper: 'Dieselben Rätsel auf Papier',
  command: 'Befehl für bash oder zsh',
  copyCommand: 'Befehl kopieren',
  commandHelp:
    'Dafür brauchen Sie „puzzles“, das Programm für Node.js aus dem Paket @puzzles/cli. Es schreibt Rätsel und Lösung jedes Tages als SVG-Dateien. Passen Sie den Zeitraum nach Bedarf an.',
  copied: 'Kopiert.',
  copyByHand: 'Der Text ist markiert. Sie können ihn jetzt kopieren.',

  preview: 'Vorschau',
  noPuzzle: 'Fügen Sie einen Code oder Link ein, dann erscheint hier das Rätsel.',
  noSeries: 'Geben Sie Ihrem Tagesrätsel einen Namen, dann erscheint es hier.',
  previewDate: 'Tag der Vorschau',
  offline: 'Die Vorschau konnte nicht geladen werden. Sind Sie offline?',
};
