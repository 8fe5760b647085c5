import { grammarOf } from '@puzzles/grid/internal';
import type { LearnMessages } from '../messages';

const { and } = grammarOf('nl');

export const messages: LearnMessages = {
  title: (takuzu, suguru) => `${takuzu} en ${suguru} leren`,
  heading: 'Leren oplossen',
  description:
    'Leer de regels met een eerste puzzel en oefen daarna elke techniek, van het eerste duo tot de diepe aannames van de meesters.',
  solved: (count) => `${count} opgelost`,

  firstGame: {
    title: (game) => `Je eerste ${game}`,
    description: 'De regels, zet voor zet, in een minuut of twee.',
    start: 'Beginnen',
    again: 'Nog een keer',
    step: (step, steps) => `Stap ${step} van ${steps}`,
    moves: {
      takuzu: [
        'In elk vakje komt een stip of een ring. In kolom D staan al twee ringen onder elkaar, dus in het vakje met de streepjesrand hoort een stip. Tik er één keer op.',
        'Met een stip tussen deze twee stippen worden het er drie. Zet er een ring: tik twee keer.',
        'Hier zijn dat drie stippen en drie ringen. Rij 6 heeft al haar stippen. Wat komt er in de laatste twee vakjes?',
        'Kolom B dreigt een kopie van kolom E te worden. Zet er een stip en een ring in, zo dat de twee verschillen.',
      ],
      suguru: [
        'Dikke lijnen verdelen het diagram in blokken. Het vakje met de streepjesrand is in zijn eentje een blok. Kies het en vul een 1 in.',
        'Dit blok heeft vier vakjes en bevat dus 1, 2, 3 en 4. Welk cijfer ontbreekt?',
        'Het blok linksboven heeft een 5 nodig. Een van de twee lege vakjes raakt al een 5, dus zet hem in het andere.',
        'Nu beide regels samen. Streep de cijfers in het blok van dit vakje weg, en dan de cijfers die het raken. Er blijft er één over.',
      ],
    },
    orPress: (key) => `Of druk op ${key}.`,
    alsoRight: 'Ook goed. Nu het vakje met de streepjesrand.',
    aloneTitle: 'Nu ken je alle regels.',
    alone: 'Maak de puzzel zelf af. Kom je er niet uit, vraag dan een hint.',
    wonTitle: 'Opgelost, zonder één keer te gokken.',
    won: 'Je bent klaar voor een makkelijke puzzel. Daarna helpen de technieken je verder.',
    practise: 'De technieken oefenen',
  },

  practice: {
    title: (technique, game) => `${technique}: ${game} oefenen`,
    place: 'Vul een vakje in dat uit deze techniek volgt, en controleer je antwoord.',
    suppose: 'Probeer gerust zetten uit. Laat alleen staan wat je hebt bewezen, en controleer je antwoord.',
    eliminate:
      'Kies een vakje en dan een cijfer om een kandidaat door te strepen die deze techniek uitsluit.',
    struck: (strikes) => `Doorgestreept: ${and(strikes.map(([digit, cell]) => `de ${digit} in ${cell}`))}.`,
    notCounted: 'Deze telt niet mee, omdat een eerdere uitleg het antwoord al verklapte.',
    show: 'Toon het antwoord',
    next: 'Volgende opgave',
    nextTechnique: (technique) => `Volgende techniek: ${technique}`,
    onlyStored: 'Nieuwe opgaven maken lukt nu niet, dus deze komen uit een vaste voorraad.',
  },
};
