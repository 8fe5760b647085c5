import type { BookMessages } from '../messages';

export const messages: BookMessages = {
  holds: (count) => (count === 1 ? 'Eén puzzel met oplossing' : `${count} puzzels met oplossingen`),
  contents: 'Inhoud',
  howToPlay: 'Zo speel je',
  promise:
    'Elke puzzel in dit boek heeft precies één oplossing, die je met redeneren alleen kunt vinden. Gokken hoeft nooit.',
  stars:
    'De sterren geven aan hoeveel werk een puzzel is: van één voor de lichtste tot zeven voor de zwaarste.',
  example: 'Een voorbeeld',
  exampleKey:
    'De kolommen hebben letters en de rijen nummers: B3 is het tweede vakje van de derde rij. Grijs wijst aan waar je moet kijken, hoekjes de vakjes waarop de stap steunt, en een vierkantje wat die invult.',
  step: (number) => `Stap ${number}`,
  start: 'De puzzel',
  finish: 'Ga zo door tot alle vakjes zijn ingevuld.',
  chapter: (number) => `Hoofdstuk ${number}`,
  puzzle: (number) => `Puzzel ${number}`,
  puzzles: (first, last) => `Puzzels ${first}–${last}`,
  solutionOn: (page) => `Oplossing op pagina\u00a0${page}`,
  typefaces: 'Gezet uit de Literata en de Inter.',
};
