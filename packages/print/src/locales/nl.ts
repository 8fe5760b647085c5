import type { Messages } from '../messages';

export const messages: Messages = {
  takuzu: {
    name: 'Binairo',
    fill: (disc, ring) => `Vul in elk vakje ${disc} of ${ring} in.`,
    triples: 'Er staan nooit drie dezelfde tekens naast of onder elkaar.',
    balance: 'Elke rij en elke kolom bevat van beide tekens evenveel.',
    oddLines: 'Bij een oneven lengte komt een van de tekens één keer vaker voor.',
    distinctLines: 'Geen twee rijen en geen twee kolommen zijn gelijk.',
    linesMayRepeat: 'Gelijke rijen en kolommen toegestaan',
  },
  suguru: {
    name: 'Tectonic',
    regions:
      'Vul elk omlijnd blok met de cijfers van 1 tot en met het aantal vakjes, elk één keer: in een blok van drie vakjes komen 1, 2 en 3.',
    touching: 'Gelijke cijfers raken elkaar nooit, ook niet diagonaal.',
  },
  levels: { easy: 'Makkelijk', medium: 'Gemiddeld', hard: 'Moeilijk', expert: 'Expert' },
  master: 'Meester',
  number: (number) => `Nr. ${number}`,
  solution: 'Oplossing',
  solutions: 'Oplossingen',
  playOnline: 'Speel online',
};
