import type { GuideCatalogue } from '../guide-text';

export const messages: GuideCatalogue = ({ tools, settings, hint, erase, pause, cellSize, win }) => ({
  contents: 'In dieser Anleitung',
  headings: {
    controls: 'Bedienung',
    levels: 'Was die Stufen bedeuten',
    techniques: 'Techniken',
    making: 'Wie die Rätsel entstehen',
    names: 'Namen und Verwandte',
    questions: 'Fragen',
  },
  firstGame: 'Mit einem ersten Spiel lernen',
  backToGame: 'Zurück zum Spiel',
  controls: [
    [
      'Wenn Sie nicht weiterkommen',
      `*${tools.hint}* verrät zuerst, wo Sie hinsehen sollten. *${hint.explain}* nennt dann die Technik und hebt die Felder hervor; den Zug machen Sie selbst oder mit *${hint.apply}*. Steckt ein Fehler im Gitter, zeigt der Tipp zuerst darauf. Unter *${tools.more}* gibt Ihnen *${tools.askForHelp}* einen Link zu Ihrem Spielstand, und *${tools.solver}* erklärt jeden Schritt von dort an. Die Tipps gehen nie aus: Hilft bei einem fremden Rätsel keine Technik mehr, sagt der Tipp das und bietet ein Feld aus der Lösung an.`,
    ],
    [
      'Zurückgehen',
      `*${tools.undo}* reicht bis zum ersten Zug. Unter *${tools.more}* merkt sich *${tools.checkpoint}* einen Stand, zu dem Sie zurückkehren können, und *${tools.lastCorrect}* spult bis kurz vor Ihren ersten Fehler zurück.`,
    ],
    [
      'Große Gitter und die Uhr',
      `*${tools.focus}* (unter *${tools.more}*) überlässt dem Gitter den ganzen Bildschirm, mit einem Regler für die *${cellSize}*; die Zurück-Taste beendet das. *${settings.hideClock}* finden Sie unter *${tools.more}*.`,
    ],
    [
      'Teilen und Serien',
      `Nach dem Lösen gibt *${win.share}* Ihre Zeit weiter, ohne etwas zu verraten. Ein Tagesrätsel, das Sie an seinem Tag begonnen haben, zählt bis eine Stunde nach Mitternacht für Ihre Serie.`,
    ],
  ],
  questions: [
    [
      'Muss ich jemals raten?',
      'Nie. Jedes hier erzeugte Rätsel hat genau eine Lösung, und die Techniken auf dieser Seite führen hin. Auch „Was wäre, wenn“ ist kein Raten: Sie verfolgen einen Zug, bis er eine Regel verletzt, und haben ihn damit widerlegt.',
    ],
    [
      'Was zählt als Bestzeit?',
      `Nur eine Lösung ohne Tipps, und *${tools.lastCorrect}* gilt als Tipp. Die Uhr steht, wenn Sie *${pause}* drücken, den Tab wechseln oder das Gitter aus dem Bild scrollen. Dies zu lesen kostet Sie also nichts.`,
    ],
    [
      'Was wird gespeichert?',
      'Jeder Zug, sobald Sie ihn machen. Jede Größe behält ihr eigenes Gitter samt Uhr und Zugverlauf, und weder ein Tagesrätsel noch ein geteiltes Rätsel ersetzt es. Alles bleibt in diesem Browser. Um Ihren Fortschritt auf ein anderes Gerät mitzunehmen, exportieren Sie ihn auf der Statistikseite.',
    ],
  ],
  keyboard: {
    title: 'Tastatur',
    names: {
      Ctrl: 'Strg',
      Shift: 'Umschalt',
      Space: 'Leertaste',
      Enter: 'Eingabe',
      Backspace: 'Rücktaste',
      Delete: 'Entf',
    },
    effects: {
      step: 'Im Gitter bewegen',
      piece: 'Punkt, Ring setzen',
      cycle: 'Punkt, Ring, leer im Wechsel',
      digit: 'Zahl eintragen',
      note: 'Eine Notiz eintragen',
    },
  },
  levels: {
    lead: 'Die Stufe nennt die schwierigste Technik, die Sie brauchen werden. Sie hängt weder von der Größe des Gitters noch von der Zahl der Vorgaben ab: Ein großes leichtes Rätsel ist ein langer Spaziergang, ein kleines für Experten ein kurzer, steiler Anstieg.',
    stars:
      'Ein bis sieben Sterne sagen, wie schwer sich ein Rätsel anfühlt, unabhängig von seiner Größe. Sie sehen sie nach dem Lösen und im Löser. Sie stammen aus einem Modell dafür, wie ein Mensch vorgeht: Ein Schritt zählt umso mehr, je schwieriger seine Technik ist und je weniger andere Schritte gerade möglich sind. Geprüft wurde das Modell an den Stufen von Verlagen, nicht aber an den Lösungszeiten von Menschen.',
    figures: 'Die Stufen in Zahlen',
    columns: { stars: 'Sterne', givens: 'Vorgaben', steps: 'Schritte' },
    method: (puzzles, size) =>
      `Mittelwerte aus ${puzzles} Rätseln der Größe ${size}×${size} je Stufe, aus dem Generator, mit dem Sie spielen. Ein Schritt ist ein Tipp. Tagesrätsel richten sich nur nach der Stufe, ihre Sterne können also abweichen.`,
  },
  example: {
    title: 'Beispiel',
    back: 'Zurück',
    next: 'Weiter',
    again: 'Von vorn',
    practise: 'Diese Technik üben',
  },

  takuzu: {
    title: 'So geht Binairo',
    lead: 'Zwei Sorten Steine, drei Regeln und kein Rechnen. Gelernt ist es in einer Minute, und einen Monat später entdeckt man noch immer neue Kniffe.',
    rules:
      'Füllen Sie jedes Feld mit einem Punkt oder einem Ring. Die Regeln gelten waagerecht und senkrecht, nie diagonal, und mit Reihe ist eine Zeile oder eine Spalte gemeint. Die Steine auf getönten Feldern sind vorgegeben und lassen sich nicht ändern.',
    controls: [
      [
        'Steine setzen',
        'Einmal tippen oder klicken setzt einen Punkt, ein zweites Mal einen Ring, ein drittes Mal leert das Feld. Langes Drücken oder ein Rechtsklick geht andersherum, direkt zum Ring. Ziehen Sie eine Reihe entlang, um denselben Stein in mehrere Felder zu malen; der ganze Strich lässt sich mit einem Schritt zurücknehmen.',
      ],
      ['Ein Rätsel wählen', 'Größe und Stufe wählen Sie in den beiden Listen.'],
    ],
    levels: {
      easy: 'Paare, Lücken und Abzählen.',
      medium: 'Herausfinden, wohin der letzte Punkt oder Ring einer Reihe passt.',
      hard: 'Reihen vergleichen und zwei Steine vorausdenken.',
      expert: 'Eine ganze Reihe lesen oder eine Annahme verfolgen.',
      master: 'Eine Annahme, die unterwegs die schwierigeren Techniken braucht.',
    },
    strategyTitle: 'Strategie',
    strategy: [
      [
        'Erst schauen, dann zählen',
        'Suchen Sie das Gitter zuerst nach Paaren und Lücken ab, denn die findet das Auge ohne Nachdenken. Jeder Stein, den Sie setzen, liegt auch in einer quer verlaufenden Reihe. Werfen Sie einen Blick darauf, bevor Sie weitergehen.',
      ],
      [
        'Dann die vollsten Reihen',
        'Wenn die Muster versiegen, zählen Sie, angefangen bei den Reihen mit den wenigsten leeren Feldern. Fragen Sie sich, welche Sorte zur Neige geht. Die knappe Sorte entscheidet.',
      ],
      [
        'Lassen Sie zählen',
        `*${tools.counters}* zeigt, was jeder Reihe noch fehlt. Bei einer 0 können Sie den Rest der Reihe sofort ausfüllen. Hinter einer 1 oder 2 neben einer größeren Zahl steckt meist der nächste Schluss.`,
      ],
      [
        'Spät vergleichen, zuletzt annehmen',
        'Die dritte Regel greift erst, wenn eine Reihe voll ist. Suchen Sie also nach jeder fertigen Reihe eine unfertige, die ihr ähnelt. Annahmen heben Sie sich auf, bis alles andere versagt hat.',
      ],
    ],
    techniquesLead:
      'Diese neun, von der einfachsten an, lösen jedes Rätsel ohne Zeichen. Felder heißen nach Spalte und Zeile: C2 ist das dritte Feld der zweiten Zeile. In den Beispielen markiert ein dünner Rahmen die Indizien und ein gestrichelter die Folgerung.',
    techniques: {
      pair: {
        summary: 'Zwei gleiche Steine nebeneinander verlangen an beiden Enden die andere Sorte.',
        text: 'Das ist die erste Regel, in die Tat umgesetzt, und Ihr häufigster Zug. Denken Sie an beide Enden und an die Spalten: Senkrechte Paare übersieht man viel leichter.',
      },
      gap: {
        summary: 'In ein leeres Feld zwischen zwei gleichen Steinen gehört die andere Sorte.',
        text: 'Ein Dreier lässt sich auch von der Mitte her schließen. Eine gefüllte Lücke ergibt oft ein neues Paar in der kreuzenden Reihe, und so können sich die beiden Muster quer durchs Gitter jagen.',
      },
      count: {
        summary: 'Hat eine Reihe alle Steine einer Sorte, gehört in den Rest die andere.',
        text: 'Jeder Sorte steht die halbe Reihe zu: drei von sechs Feldern, fünf von zehn. Sobald eine ihren Anteil hat, ist die Reihe so gut wie fertig, wie viele Felder auch noch leer sind.',
      },
      'last-of-kind': {
        summary:
          'In eine Reihe passt nur noch ein Stein einer Sorte, und er wird an einer bestimmten Stelle gebraucht.',
        text: 'Suchen Sie drei benachbarte Felder ohne einen Stein der knappen Sorte. Sie brauchen einen, sonst wären es drei gleiche. Da nur noch einer übrig ist, ist er vergeben, und jedes leere Feld außerhalb dieses Abschnitts bekommt die andere Sorte. Wo genau er steht, müssen Sie nicht wissen.',
      },
      'twin-lines': {
        summary: 'Eine Reihe mit zwei leeren Feldern darf nicht zur Kopie einer fertigen werden.',
        text: 'Eine Reihe, der ein Punkt und ein Ring fehlen, lässt sich auf zwei Arten beenden. Gleicht sie bisher einer fertigen parallelen Reihe, ist eine davon verboten. Übernehmen Sie die beiden Steine der fertigen Reihe, nur vertauscht.',
      },
      'two-of-kind': {
        summary: 'In eine Reihe passen noch zwei Steine einer Sorte, und beide sind vergeben.',
        text: 'Derselbe Gedanke wie beim letzten Stein, nur doppelt. Finden Sie zwei getrennte Abschnitte, die je einen Stein der knappen Sorte brauchen. Sie verbrauchen den Vorrat, und für die Felder außerhalb bleibt keiner. In langen Reihen kommt das am häufigsten vor.',
      },
      'line-analysis': {
        summary: 'Worin alle erlaubten Arten, eine Reihe zu beenden, übereinstimmen, das steht fest.',
        text: 'Hier wirken alle drei Regeln in einer Reihe zusammen. Probieren Sie die knappe Sorte in einem Feld und beenden Sie die Reihe im Kopf. Führt jeder Versuch zu drei gleichen, zu vielen einer Sorte oder zur Kopie einer fertigen Reihe, bekommt das Feld die andere Sorte.',
      },
      'what-if': {
        summary: 'Einen Stein annehmen, die Folgen verfolgen und auf eine verletzte Regel stoßen.',
        text: 'Wenn keine Reihe mehr etwas verrät, wählen Sie ein Feld, in dem ein Stein Paare, Lücken und Abzählen auslösen würde, und gehen Sie dem nach. Wird eine Regel verletzt, war die Annahme falsch. Wenn nicht, ist nichts bewiesen: Nehmen Sie alles zurück und versuchen Sie es woanders.',
      },
      'deep-what-if': {
        summary:
          'Einen Stein annehmen und auch mit den schwierigeren Techniken bis zum Widerspruch verfolgen.',
        text: 'Ein einfaches „Was wäre, wenn“ folgt nur Paaren, Lücken und dem Abzählen, und in einem Meisterrätsel können die versiegen, bevor eine Regel verletzt ist. Machen Sie dann mit den übrigen Techniken weiter, als stünde der angenommene Stein fest. Auch eine Reihe, die sich nicht mehr vollenden lässt, ist eine Sackgasse. Sie nehmen weiterhin nur einen Stein auf einmal an.',
      },
      sign: {
        summary: 'Ein Stein bestimmt das Feld hinter seinem Zeichen: bei = dieselbe Sorte, bei × die andere.',
        text: 'Fangen Sie hier an, und kommen Sie nach jedem Zug darauf zurück. Ein Zeichen gilt in beide Richtungen, und wo mehrere aufeinander folgen, entscheidet ein Stein die ganze Kette, auch um die Ecke.',
      },
      'equal-pair': {
        summary:
          'Zwei leere Felder mit = bekommen die andere Sorte als ein Stein, der in ihrer Reihe anschließt.',
        text: 'Die beiden Felder sind ein Paar, noch bevor Sie die Sorte kennen. Glichen sie dem Stein daneben, stünden drei gleiche beisammen. Es zählt nur ein Stein in der Verlängerung des Paars, keiner seitlich davon.',
      },
    },
    signs: {
      title: 'Binairo mit Zeichen',
      lead: `Schalten Sie unter dem Gitter *${settings.signs}* ein, dann stehen zwischen manchen Feldern kleine Zeichen. Diese Rätsel gibt es in jeder Größe und Stufe, mit eigenen Spielständen und eigener Statistik.`,
      otherRules:
        'Die ersten beiden Regeln von Binairo gelten weiter, die dritte nicht: Reihen dürfen sich wiederholen. Nachbarn ohne Zeichen dazwischen können gleich oder verschieden sein.',
      techniquesLead:
        'Mit den Zeichen kommen zwei leichte Techniken hinzu. Die übrigen gelten weiter, bis auf das Vergleichen von Reihen, und auch eine Annahme verfolgen Sie über die Zeichen hinweg.',
      patternsTitle: 'Muster in einer Reihe',
      patternsSummary: 'Ab der mittleren Stufe zählen Sie auch Zeichen mit, deren Felder noch leer sind.',
      patternsLead: 'Jedes Beispiel ist eine Zeile aus sechs Feldern, also mit drei Punkten und drei Ringen.',
      patterns: {
        'cross-and-last': [
          'Ein × verbraucht den letzten Stein',
          'Wie herum auch immer: Zu einem × gehören ein Punkt und ein Ring, zählen Sie also beide schon mit. Ist das der letzte Punkt der Reihe, kommen in all ihre anderen leeren Felder Ringe.',
        ],
        'two-crosses': [
          'Zwei × zählen doppelt',
          'Zu zwei × ohne gemeinsames Feld gehören zwei Punkte und zwei Ringe. In einer Sechserreihe bleibt je einer übrig, die beiden anderen Felder sind also verschieden.',
        ],
        'equal-and-last': [
          'Ein = kann den letzten Stein nicht nehmen',
          'Ein = braucht gleich zwei Steine einer Sorte. Passt in die Reihe nur noch ein Punkt, sind beide Felder Ringe.',
        ],
        'equal-at-end': [
          'Ein = am Ende einer Sechserreihe',
          'Das Paar hat die andere Sorte als das Feld am anderen Ende. Wären alle drei Punkte, stünden in den drei Feldern dazwischen lauter Ringe. In längeren Reihen gilt das nicht.',
        ],
        'equal-and-sides': [
          'Ein = und die Felder zu beiden Seiten',
          'Die Felder vor und hinter einem Paar bekommen beide die andere Sorte. In diesen vier Feldern stehen also zwei Punkte und zwei Ringe, wie bei zwei ×, und in einer Sechserreihe sind die beiden übrigen verschieden.',
        ],
      },
      extraDisc: [
        'Noch eine Zusatzregel: ein Punkt mehr',
        'Eine Reihe ungerader Länge lässt sich nicht halbieren, eine Sorte bekommt also einen Stein mehr. Manche Verlage lassen offen, welche, bei anderen sind es immer die Punkte oder Einsen: vier Punkte und drei Ringe in sieben Feldern. Zählen Sie mit diesen Anteilen, dann gelten die Techniken wie bisher. Im Löser können Sie diese Regel wählen.',
      ],
    },
    making: [
      'Jedes Rätsel entsteht in Ihrem Browser, eigens für Sie. Der Generator beginnt am Ende, mit einem zufälligen vollen Gitter, das alle drei Regeln erfüllt, und nimmt dann einen Stein nach dem anderen heraus.',
      'Nach jedem Stein löst er das Gitter erneut, nur mit den Techniken der gewählten Stufe. Bleibt er stecken, kommt der Stein zurück. Was übrig bleibt, ist durch reines Schließen lösbar, und das beweist zugleich, dass es nur eine Lösung gibt. Gerät ein Rätsel leichter als gewünscht, wird es verworfen. Ab der schweren Stufe wird ein neues Rätsel außerdem bewertet und nur behalten, wenn es die Sterne seiner Stufe hat.',
    ],
    names:
      'Binairo erscheint auch als Takuzu, Binoxxo, Binero, Tic-Tac-Logic, Tohu-Wa-Vohu oder schlicht als Binärrätsel. Die Steine reichen von 1 und 0 bis X und O, das Spiel bleibt dasselbe.',
    relatives: [
      [
        'Ohne die dritte Regel',
        'Manche Verlage erlauben gleiche Reihen. Für ihre Rätsel gilt alles hier Gesagte, bis auf die Schlüsse, die eine Reihe mit einer anderen vergleichen.',
      ],
      [
        'Sudoku',
        'Binairo wird manchmal binäres Sudoku genannt, doch außer dem Quadrat haben beide wenig gemein. Sudoku fragt, welche von neun Zahlen passt. Hier hat ein Feld nur zwei Möglichkeiten: Wer die eine ausschließt, hat die andere gesetzt, und Notizen braucht es nicht.',
      ],
    ],
    questions: [
      [
        'Warum Punkte und Ringe?',
        `Eine volle und eine hohle Form ergeben Muster, die sofort ins Auge fallen, im hellen wie im dunklen Design und auch bei einer Farbsehschwäche. Wenn Ihnen 1 und 0 oder X und O lieber sind, ändern Sie *${settings.symbols}* unter *${tools.more}*.`,
      ],
      [
        'Warum ist eine Reihe rot geworden?',
        `Drei gleiche Steine werden selbst rot. Eine Reihe wird rot schraffiert, wenn sie zu viele einer Sorte enthält oder wenn sie voll ist und einer anderen gleicht. Rot zeigt nur verletzte Regeln; ein Stein kann also auch ohne Rot falsch sein. Um ohne diese Markierungen zu spielen, schalten Sie *${settings.showErrors}* aus.`,
      ],
      [
        'Was bedeuten die Zähler?',
        'Die beiden Zahlen neben einer Zeile oder unter einer Spalte sind die Punkte und die Ringe, die ihr noch fehlen. Ist die Reihe fertig, werden sie durchgestrichen; hat sie zu viele einer Sorte, rot umrandet. Auf Zeiten und Rekorde haben die Zähler keinen Einfluss.',
      ],
    ],
  },

  suguru: {
    title: 'So geht Tectonic',
    lead: 'Kleine Zahlen, krumme Formen und zwei Regeln. Alles spielt sich unter Nachbarn ab, und so verrät jede eingetragene Zahl etwas über die Felder ringsum.',
    rules:
      'Gebiete sind die dick umrandeten Formen, und in jedes Feld gehört eine Zahl. Ein Feld berührt bis zu acht andere, gleich zu welchem Gebiet sie gehören. Zeilen und Spalten spielen keine Rolle: Eine Zahl darf in einer Zeile beliebig oft vorkommen.',
    controls: [
      [
        'Zahlen eintragen',
        `Wählen Sie ein Feld und dann eine Zahl. Das Gitter tönt das Gebiet und die Nachbarn dieses Feldes, und das Zahlenfeld bietet nur die Zahlen an, die in das Gebiet passen. Dieselbe Zahl noch einmal oder *${erase}* leert das Feld. Mit dem Schalter *${settings.digitFirst}* unter *${tools.more}* wählen Sie erst eine Zahl und tippen dann auf Felder. Die Zifferntasten wählen dann aus, und die Leer- oder Eingabetaste trägt die Zahl ein.`,
      ],
      [
        'Notizen machen',
        `Im Modus *${tools.notes}* werden Zahlen klein eingetragen, wie mit Bleistift. *${tools.autoNotes}* (unter *${tools.more}*) schreibt alle Kandidaten für Sie hinein. Setzen Sie eine Zahl, verschwindet sie aus den Notizen ihres Gebiets und der Felder, die sie berühren.`,
      ],
      [
        'Tipps und Ihre Notizen',
        'Sie müssen nicht jeden Kandidaten notieren. Ein Tipp beruft sich nur dann auf die Notizen eines Feldes, wenn die Techniken alles ausschließen können, was darin fehlt. Fehlt den Notizen die richtige Zahl, trägt der Tipp alle Kandidaten wieder ein, die nichts ausschließt, und verrät die Zahl so nicht.',
      ],
      [
        'Fehler',
        `*${settings.showErrors}* unter *${tools.more}* bietet drei Möglichkeiten: *${settings.errorMarks.wrong}*, *${settings.errorMarks.rules}* und *${settings.errorMarks.none}*. *${tools.check}* (unter *${tools.more}*) findet falsche Zahlen und auch Notizen, in denen die richtige Zahl fehlt.`,
      ],
    ],
    levels: {
      easy: 'Einer: nur ein Platz für eine Zahl oder nur eine Zahl für ein Feld.',
      medium: 'Zeiger, mitunter ein Paar oder Drilling in einem Gebiet.',
      hard: 'Paare und Drillinge aus Feldern, die sich berühren.',
      expert: 'Eine Annahme bis in die Sackgasse verfolgen.',
      master: 'Eine Annahme zu einem beliebigen Kandidaten, verfolgt mit allen Techniken.',
    },
    strategyTitle: 'Wo man anfängt',
    strategy: [
      [
        'Bei den kleinsten Gebieten',
        'Ein Gebiet aus einem Feld ist eine 1 und vertreibt die 1 aus allen Feldern ringsum. Eines aus zwei Feldern enthält 1 und 2, sodass ein einziger Nachbar beide festlegen kann. Arbeiten Sie sich von dort nach außen vor.',
      ],
      [
        'Bei der höchsten Zahl eines Gebiets',
        'Eine 1 braucht jedes Gebiet, eine 4 oder 5 nur ein großes. Wo große Gebiete aneinanderstoßen, nehmen Sie die höchste Zahl und prüfen, wohin sie noch passt: Eine 5 neben einem Gebiet berührt oft die meisten seiner Felder. Neben kleinen Gebieten werden die niedrigen Zahlen verdrängt, und die hohen bleiben übrig.',
      ],
      [
        'Bei den Notizen, wenn die Einer ausgehen',
        `Ein leichtes Rätsel kommt ohne Notizen aus. Ab der mittleren Stufe lohnen sie sich: Notieren Sie zuerst die Zahlen, die in einem Gebiet nur zwei oder drei Plätze haben. Ab der schweren Stufe drücken Sie *${tools.autoNotes}* und suchen Felder mit zwei Kandidaten.`,
      ],
    ],
    techniquesLead:
      'Diese elf, von der einfachsten an, lösen jedes Rätsel hier. Die Kandidaten eines Feldes sind die Zahlen, die noch hineinpassen. Felder heißen nach Spalte und Zeile, Gebiete nach ihrem ersten Feld in Leserichtung, etwa „das Gebiet von B1“. In den Beispielen markiert ein dünner Rahmen die Indizien und ein gestrichelter die Folgerung.',
    techniques: {
      'hidden-single': {
        summary: 'Eine Zahl passt nur in ein Feld ihres Gebiets.',
        text: 'Nehmen Sie eine Zahl, die einem Gebiet noch fehlt, und streichen Sie jedes Feld, das dieselbe Zahl außerhalb berührt. Bleibt eines übrig, gehört sie dorthin, was auch immer sonst gepasst hätte. Übersehen werden meist die Ecken. Die beiden einfachsten Fälle heißen in den Tipps „Letztes Feld“ und „Einzelfeld“.',
      },
      'naked-single': {
        summary: 'Ein Feld hat nur noch einen Kandidaten.',
        text: 'Nun die umgekehrte Frage: Was kann in diesem Feld stehen? Zählen Sie bis zur Größe des Gebiets und lassen Sie jede Zahl weg, die schon im Gebiet steht oder das Feld berührt. Am ehesten lohnt das bei Feldern mit vielen ausgefüllten Nachbarn.',
      },
      pointing: {
        summary:
          'Ein Feld, das alle möglichen Plätze einer Zahl im Nachbargebiet berührt, kann diese Zahl nicht enthalten.',
        text: 'Diese Technik macht Tectonic aus. Sie wissen vielleicht nicht, wo eine Zahl in ihrem Gebiet steht. Liegen ihre Plätze aber dicht beisammen, berührt ein Feld jenseits der Grenze sie alle. Dieses Feld verliert die Zahl so oder so. Verliert es mehrere Zahlen dieses Gebiets, streicht ein Tipp sie alle auf einmal.',
      },
      'naked-pair': {
        summary: 'Zwei Felder eines Gebiets mit denselben zwei Kandidaten behalten diese für sich.',
        text: 'Das eine Feld bekommt die erste Zahl, das andere die zweite. Wie herum, ist vorerst egal: Beide Zahlen sind verbraucht, und Sie können sie im übrigen Gebiet streichen.',
      },
      'hidden-pair': {
        summary: 'Zwei Zahlen, die nur in dieselben zwei Felder eines Gebiets passen, besetzen diese.',
        text: 'Das Paar versteckt sich zwischen anderen Kandidaten. Gehen Sie daher Zahl für Zahl vor statt Feld für Feld. Haben zwei Zahlen dieselben zwei Plätze und sonst keinen, ist dort für nichts anderes Raum.',
      },
      'naked-triple': {
        summary: 'Drei Felder eines Gebiets mit zusammen drei Kandidaten verbrauchen alle drei.',
        text: 'Kein Feld muss alle drei zeigen: 1 oder 2, 2 oder 3 und 1 oder 3 sind ein tadelloser Drilling. Streichen Sie diese Zahlen in den anderen Feldern des Gebiets. In klassischen Gebieten leistet ein Paar dasselbe; erst in größeren kommt der Drilling zur Geltung.',
      },
      'hidden-triple': {
        summary: 'Drei Zahlen, die nur in dieselben drei Felder eines Gebiets passen, besetzen diese.',
        text: 'Der seltenste Anblick im Spiel, denn erst in einem Gebiet mit sieben leeren Feldern hilft nichts Einfacheres. Notieren Sie die Plätze jeder Zahl, finden Sie drei Zahlen, die sich auf drei Felder beschränken, und streichen Sie dort alle anderen Kandidaten.',
      },
      'touching-pair': {
        summary:
          'Zwei sich berührende Felder mit denselben zwei Kandidaten verbrauchen beide, auch über eine Grenze hinweg.',
        text: 'Felder, die sich berühren, müssen sich unterscheiden, genau wie die eines Gebiets. Also können auch sie ein Paar bilden. Jedes Feld, das mit beiden verbunden ist, durch Berührung oder dasselbe Gebiet, verliert beide Zahlen.',
      },
      'touching-triple': {
        summary:
          'Drei Felder, die sich alle berühren und zusammen drei Kandidaten haben, verbrauchen alle drei.',
        text: 'Drei Felder berühren sich alle, wenn sie in einem Viererquadrat ein L bilden. Haben sie zusammen nur drei Kandidaten, verliert jedes Feld, das mit allen dreien verbunden ist, diese Zahlen. Prüfen Sie zuerst das vierte Feld des Quadrats.',
      },
      'what-if': {
        summary:
          'Einen von zwei Kandidaten eines Feldes probieren und den Einern bis in die Sackgasse folgen.',
        text: 'Wählen Sie ein Feld mit zwei Kandidaten, umgeben von anderen mit wenigen. Nehmen Sie einen an und folgen Sie den Einern, die er erzwingt. Bleibt einem Feld keine Zahl oder einem Gebiet kein Platz für eine, ist der andere Kandidat richtig. Eine Annahme in der Annahme brauchen Sie nie.',
      },
      'deep-what-if': {
        summary:
          'Einen beliebigen Kandidaten annehmen und mit allen Techniken bis in die Sackgasse verfolgen.',
        text: 'Ein einfaches „Was wäre, wenn“ beginnt in einem Feld mit zwei Kandidaten und folgt nur Einern. Führt das nirgends weiter, beginnen Sie mit einem beliebigen Kandidaten und nutzen unterwegs auch alle übrigen Techniken. Eine Sackgasse schließt diesen Kandidaten aus. Bleibt seinem Feld dann nur eine Zahl oder seiner Zahl nur ein Platz im Gebiet, können Sie ein Feld füllen. Ein guter Anfang ist eine Zahl mit nur zwei Plätzen.',
      },
    },
    making: [
      'Naheliegend wäre es, erst die Gebiete zu zeichnen und dann Zahlen zu suchen. Das klappt fast nie: Von hundert zufälligen Aufteilungen der Größe 8×8 lassen sich nur wenige überhaupt füllen, bei 12×12 praktisch keine. Kleine Gebiete wollen alle dieselben niedrigen Zahlen, und die müssen sich bald berühren.',
      'Deshalb lässt der Generator, der in Ihrem Browser läuft, jedes Gebiet zusammen mit seinen Zahlen wachsen. Gerät er in eine Sackgasse, reißt er ein paar Gebiete aus und lässt sie neu wachsen.',
      'Dann nimmt er eine Zahl nach der anderen heraus, solange die Techniken Ihrer Stufe das Gitter noch lösen. Das beweist zugleich, dass es nur eine Lösung gibt. Ein paar Zahlen kommen zurück, damit das Gitter nicht kahl wirkt, aber nur dort, wo sie die Stufe nicht verändern. Ab der schweren Stufe wird ein neues Rätsel außerdem bewertet und nur behalten, wenn es die Sterne seiner Stufe hat.',
    ],
    names:
      'Erfunden hat das Spiel der japanische Rätselautor Naoki Inaba; es ist auch als Number Blocks bekannt. Tectonic heißt es in Deutschland, Belgien und den Niederlanden, anderswo meist Suguru.',
    relatives: [
      [
        'Sudoku',
        'Einer, Paare und Drillinge lassen sich direkt übertragen. Abgewöhnen müssen Sie sich das Absuchen von Zeilen und Spalten: Bei Tectonic wirkt eine Zahl nur auf ihr Gebiet und die Nachbarfelder.',
      ],
      [
        'Chaos-Sudoku (Jigsaw)',
        'Es hat ebenfalls unregelmäßige Gebiete, doch alle sind gleich groß, und jede Zeile und Spalte enthält weiterhin jede Zahl einmal.',
      ],
      [
        'Ripple Effect (Hakyuu)',
        'Der nächste Verwandte. Die Gebiete werden genauso gefüllt, aber zwischen gleichen Zahlen einer Zeile oder Spalte müssen mindestens so viele Felder liegen, wie die Zahl angibt: drei Felder zwischen zwei Dreien.',
      ],
      [
        'Fillomino',
        'Tectonic, auf links gedreht. Sie zeichnen die Gebiete selbst, und jedes Feld zeigt die Größe des Gebiets, zu dem es gehört.',
      ],
    ],
    questions: [
      [
        'Warum ist meine Zahl rot, obwohl sie keine Regel verletzt?',
        `Zahlen werden mit der Lösung verglichen. Rot kann also vor einem Widerspruch warnen, der noch viele Züge entfernt ist. Wenn Sie lieber selbst dahinterkommen, stellen Sie *${settings.showErrors}* auf *${settings.errorMarks.rules}*.`,
      ],
      [
        'Was ändern größere Gebiete?',
        `Klassische Gebiete haben bis zu fünf Felder. Mit der Option *${settings.largerRegions}* sind es bis zu sieben, und 6 und 7 kommen ins Spiel. Regeln und Stufen bleiben gleich, aber es gibt mehr Kandidaten im Blick zu behalten.`,
      ],
    ],
  },
});
