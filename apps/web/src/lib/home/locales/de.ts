import type { HomeMessages } from '../messages';

export const messages: HomeMessages = {
  title: 'Binairo und Tectonic',
  heading: 'Zwei Rätsel, reine Logik',
  description: 'Eine Lösung, kein Raten und Tipps, die den nächsten Schritt erklären.',
  more: 'Außerdem',
  pages: {
    learn: 'Die Regeln in zwei Minuten, danach Übungen zu jeder Technik.',
    solver: 'Jedes Rätsel fotografieren oder eingeben, prüfen und erklären lassen.',
    print: 'Stellen Sie ein Rätselheft als PDF zusammen, mit Lösungen.',
  },

  games: {
    takuzu: {
      title: 'Binairo (Takuzu): online spielen, mit Tipps zum Dazulernen',
      description:
        'Spielen Sie Binairo, auch Takuzu genannt, von 6×6 bis 20×20 in fünf Stufen. Jedes Rätsel ist neu, hat genau eine Lösung und geht ohne Raten auf.',
      tagline:
        'Punkte und Ringe im Gleichgewicht, und nie drei gleiche in Folge. Auch mit den Zeichen =\u00a0und\u00a0×.',
    },
    suguru: {
      title: 'Tectonic (Suguru): online spielen, mit Tipps zum Dazulernen',
      description:
        'Spielen Sie Tectonic, auch Suguru genannt, von 5×5 bis 15×15 in fünf Stufen. Jedes Rätsel ist neu, hat genau eine Lösung und geht ohne Raten auf.',
      tagline: 'Jedes Gebiet durchzählen, ohne dass sich gleiche Zahlen berühren.',
    },
  },
};
