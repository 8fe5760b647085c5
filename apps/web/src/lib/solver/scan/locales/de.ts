import { grammarOf } from '@puzzles/grid/internal';
import type { ScanMessages } from '../messages';

const { plural } = grammarOf('de');

export const messages: ScanMessages = {
  button: 'Foto',
  title: 'Rätsel aus einem Bild lesen',
  tip: 'Zeigen Sie das ganze Gitter: flach, aufrecht und gleichmäßig beleuchtet. Gelesen wird nur Gedrucktes, keine Handschrift.',
  take: 'Foto aufnehmen',
  choose: 'Bild auswählen',
  otherWays: 'Sie können auch ein Bild auf die Seite ziehen oder einen Screenshot einfügen.',
  privacy: 'Das Bild verlässt Ihr Gerät nie und wird nicht gespeichert.',
  drop: 'Bild ablegen, um das Rätsel zu lesen',
  working: 'Das Bild wird gelesen …',
  cancel: 'Abbrechen',
  retry: 'Erneut versuchen',

  faults: {
    notPicture:
      'Diese Datei ist kein Bild. Wählen Sie ein Foto oder einen Screenshot, oder „Einfügen oder öffnen“ für ein Rätsel als Text.',
    unreadable: 'Diese Datei ließ sich nicht öffnen. Wählen Sie sie noch einmal.',
    damaged:
      'Dieses Bild ist beschädigt oder unvollständig. Speichern Sie es erneut, oder nehmen Sie ein neues auf.',
    tooLarge:
      'Dieses Bild ist zu groß: Die Grenze liegt bei 50 Megapixeln. Schneiden Sie es auf das Rätsel zu, oder speichern Sie es kleiner.',
    document:
      'PDF- und SVG-Dateien werden nicht gelesen. Machen Sie einen Screenshot des Rätsels, oder speichern Sie es als PNG oder JPEG.',
    noPuzzle: 'In diesem Bild wurde kein Rätsel gefunden. Wenn es eines zeigt, markieren Sie seine Ecken.',
    noPuzzleThere:
      'Zwischen diesen Ecken wurde kein Rätsel gefunden. Setzen Sie jede auf eine äußere Ecke des Gitters, und prüfen Sie das Spiel.',
    noScanner:
      'Der Scanner konnte nicht starten. Beim ersten Mal braucht er eine Verbindung. Prüfen Sie sie, und versuchen Sie es erneut.',
  },
  undecodable: (format) =>
    `Dieser Browser kann dieses ${format}-Bild nicht öffnen. Speichern Sie es als JPEG oder PNG, oder machen Sie einen Screenshot davon.`,

  corners: {
    title: 'Ecken anpassen',
    help: 'Tippen Sie auf ein anderes Rätsel, oder ziehen Sie den Rahmen dorthin. Ziehen Sie die Kreise auf seine Ecken.',
    frame: 'Ganzer Rahmen',
    keys: 'Die Pfeiltasten verschieben sie, mit der Umschalttaste weiter.',
    names: ['Ecke oben links', 'Ecke oben rechts', 'Ecke unten rechts', 'Ecke unten links'],
    handle: (name, left, top) => `${name}, ${left} % von links, ${top} % von oben`,
    game: 'Spiel',
    anyGame: 'Spiel erkennen',
    turn: 'Drehen',
    read: 'Erneut lesen',
  },

  picture: 'Ihr Bild',
  straightened: 'Das Rätsel in Ihrem Bild, begradigt',
  remove: 'Bild entfernen',
  doubtful: 'Unsicher: Vergleichen Sie dieses Feld mit dem Bild',
  unchecked: (count) =>
    plural(
      count,
      'Ein unsicheres Feld des Bildes ist nicht geprüft.',
      `${count} unsichere Felder des Bildes sind nicht geprüft.`,
    ),
  leave: 'Seite verlassen? Das Bild und seine Fragezeichen gehen dann verloren.',
  improper: {
    more: 'Woran kann es noch liegen?',
    size: (size) =>
      `Das Gitter wurde als ${size} gelesen. Fehlt eine Zeile oder Spalte, nehmen Sie das ganze Gitter auf.`,
    written: {
      takuzu: 'Löschen Sie, was Sie selbst eingetragen haben: Nur Gedrucktes ist eine Vorgabe.',
      suguru: 'Löschen Sie selbst eingetragene Zahlen: Nur die gedruckten sind Vorgaben.',
    },
  },
  review: {
    sure: 'Ohne Zweifel gelesen.',
    done: 'Alles geprüft.',
    compare: 'Vergleichen Sie das Gitter mit dem Bild, und wählen Sie dann „Lösen“.',
    cell: (name) => `Stimmt ${name}?`,
    left: (count) => plural(count, 'Noch eine Frage.', `Noch ${count} Fragen.`),
    mend: {
      takuzu: 'Sonst tippen Sie auf das Feld.',
      suguru: 'Sonst wählen oder löschen Sie die Zahl.',
    },
    pair: {
      border: (cell, other) => `Grenze zwischen ${cell} und ${other}?`,
      noBorder: (cell, other) => `Keine Grenze zwischen ${cell} und ${other}?`,
      same: (cell, other) => `Ein = zwischen ${cell} und ${other}?`,
      different: (cell, other) => `Ein × zwischen ${cell} und ${other}?`,
      noSign: (cell, other) => `Kein Zeichen zwischen ${cell} und ${other}?`,
    },
    both: 'Prüfen Sie auch beide Felder.',
    border: {
      add: 'Grenze setzen',
      remove: 'Grenze entfernen',
      choose: 'Diese Grenze lässt sich nicht allein ändern. Was passt zum Bild?',
      join: (cell, other) => `Gebiete von ${cell} und ${other} verbinden`,
      move: (cell, other) => `${cell} dem Gebiet von ${other} zuordnen`,
      detach: (cell) => `${cell} zu einem eigenen Gebiet machen`,
    },
    sign: {
      same: 'Hier ein = setzen',
      different: 'Hier ein × setzen',
      none: 'Zeichen entfernen',
    },
    key: (one, other) => `${one} steht für X, 1 oder die eine Farbe im Bild, ${other} für das andere Symbol.`,
    confirm: 'Stimmt',
    next: 'Nächstes',
    showWhole: 'Bild zeigen',
    showBoard: 'Gitter zeigen',
    closeUp: (name) => `${name} im Bild, vergrößert`,
  },
};
