import type { EmbedMessages } from '../messages';

export const messages: EmbedMessages = {
  title: 'Ein Rätsel für Ihre Website',
  description:
    'Ein ganzes Spiel samt Tipps in ein, zwei Zeilen HTML. Kostenlos, ohne Werbung und ohne Tracking.',

  choose: 'Auswählen',
  source: 'Rätsel',
  sources: { fresh: 'Immer neue Rätsel', daily: 'Das Rätsel des Tages', code: 'Ein bestimmtes Rätsel' },
  game: 'Spiel',
  code: 'Code oder Link',
  codeHelp: (share) => `Den Link erhalten Sie in jedem Spiel über „${share}“.`,
  controls: 'Bedienelemente',
  controlSets: { full: 'Alle', minimal: 'Nur die wichtigsten', none: 'Nur das Gitter' },
  remember: 'Spielstände im Browser der Leser speichern',
  rememberHelp:
    'Diese Spielstände liegen nur im Browser der Leser, und der kann sie löschen. Safari tut das nach sieben Tagen ohne Besuch auf Ihrer Seite und vergisst die Spielstände eines Iframes beim Beenden. Wenn Serien zählen, nehmen Sie das Script statt des Iframes.',

  paste: 'In Ihre Seite einfügen',
  kind: 'Methode',
  kinds: { script: 'Script', iframe: 'Iframe' },
  kindHelp: {
    script: 'Das Spiel passt sich Ihrer Seite an und wächst mit seinem Inhalt.',
    iframe: 'Für Blogs und Lernplattformen, die keine Skripte erlauben.',
  },
  snippet: 'HTML',
  copy: 'Kopieren',
  copied: 'Kopiert.',
  copyByHand: 'Der Text ist markiert. Sie können ihn jetzt kopieren.',

  preview: 'Vorschau',
  noPuzzle: 'Fügen Sie einen Code oder Link ein, dann erscheint hier das Rätsel.',
  offline: 'Die Vorschau konnte nicht geladen werden. Sind Sie offline?',
};
