import { grammarOf } from '@puzzles/grid/internal';
import type { LearnMessages } from '../messages';

const { and } = grammarOf('de');

export const messages: LearnMessages = {
  title: (takuzu, suguru) => `${takuzu} und ${suguru} lernen`,
  heading: 'Lösen lernen',
  description:
    'Lernen Sie die Regeln bei einem ersten Spiel kennen und üben Sie dann jede Technik, vom ersten Paar bis zu den tiefen Annahmen der Meister.',
  solved: (count) => `${count} gelöst`,

  firstGame: {
    title: (game) => `Ihr erstes ${game}`,
    description: 'Die Regeln, Zug um Zug, in etwa zwei Minuten.',
    start: 'Loslegen',
    again: 'Noch einmal',
    step: (step, steps) => `Schritt ${step} von ${steps}`,
    moves: {
      takuzu: [
        'In jedes Feld gehört ein Punkt oder ein Ring. In Spalte D stehen schon zwei Ringe beisammen, also braucht das gestrichelte Feld einen Punkt. Tippen Sie es einmal an.',
        'Ein Punkt zwischen diesen beiden Punkten ergäbe drei. Setzen Sie dort einen Ring: Tippen Sie zweimal.',
        'Hier sind das drei Punkte und drei Ringe. Zeile 6 hat schon alle Punkte. Was kommt in ihre letzten beiden Felder?',
        'Spalte B droht eine Kopie von Spalte E zu werden. Setzen Sie einen Punkt und einen Ring so, dass sich beide unterscheiden.',
      ],
      suguru: [
        'Dicke Linien teilen das Gitter in Gebiete. Das gestrichelte Feld ist ein Gebiet für sich. Wählen Sie es aus und tragen Sie eine 1 ein.',
        'Dieses Gebiet hat vier Felder, enthält also 1, 2, 3 und 4. Welche Zahl fehlt?',
        'Das Gebiet oben links braucht eine 5. Eines seiner beiden leeren Felder berührt schon eine 5. Tragen Sie sie also in das andere ein.',
        'Jetzt beide Regeln zusammen. Schließen Sie die Zahlen im Gebiet dieses Feldes aus, dann die, die es berühren. Eine bleibt übrig.',
      ],
    },
    orPress: (key) => `Oder drücken Sie ${key}.`,
    alsoRight: 'Auch richtig. Nun das gestrichelte Feld.',
    aloneTitle: 'Jetzt kennen Sie alle Regeln.',
    alone: 'Füllen Sie den Rest allein aus. Wenn Sie nicht weiterkommen, hilft ein Tipp.',
    wonTitle: 'Gelöst, ohne ein einziges Mal zu raten.',
    won: 'Sie sind bereit für ein leichtes Rätsel. Danach bringen die Techniken Sie weiter.',
    practise: 'Techniken üben',
  },

  practice: {
    title: (technique, game) => `${technique}: Übungen für ${game}`,
    place: 'Füllen Sie ein Feld aus, das sich mit dieser Technik ergibt, und prüfen Sie Ihre Antwort.',
    suppose:
      'Probieren Sie ruhig Züge aus. Lassen Sie nur stehen, was Sie bewiesen haben, und prüfen Sie Ihre Antwort.',
    eliminate:
      'Wählen Sie ein Feld und eine Zahl, um einen Kandidaten zu streichen, den diese Technik ausschließt.',
    struck: (strikes) => `Gestrichen: ${and(strikes.map(([digit, cell]) => `die ${digit} in ${cell}`))}.`,
    notCounted: 'Diese Aufgabe zählt nicht, weil eine Erklärung die Antwort schon verraten hat.',
    show: 'Lösung zeigen',
    next: 'Nächste Aufgabe',
    nextTechnique: (technique) => `Nächste Technik: ${technique}`,
    onlyStored: 'Neue Aufgaben lassen sich gerade nicht erzeugen. Diese stammen aus einem Vorrat.',
  },
};
