import type { Messages } from '../messages';

export const messages: Messages = {
  takuzu: {
    name: 'Binairo',
    fill: (disc, ring) => `Vul in elk vakje ${disc} of ${ring} in.`,
    triples: 'Er staan nooit drie dezelfde tekens naast of onder elkaar.',
    balance: 'Elke rij en elke kolom bevat van beide tekens evenveel.',
    oddLines: 'Bij een oneven lengte komt een van de tekens één keer vaker voor.',
    extraDisc: (disc, ring) => `Bij een oneven lengte komt ${disc} één keer vaker voor dan ${ring}.`,
    extraDiscOnly: (disc, ring) => `In elke rij en elke kolom komt ${disc} één keer vaker voor dan ${ring}.`,
    extraDiscRemark: (disc, ring) => `Per lijn één ${disc} meer dan ${ring}`,
    distinctLines: 'Geen twee rijen en geen twee kolommen zijn gelijk.',
    linesMayRepeat: 'Gelijke rijen en kolommen toegestaan',
    exceptions: 'Een opmerking onder een puzzel gaat voor deze regels.',
  },
  withSigns: {
    name: 'Binairo met tekens',
    signs: 'Twee vakjes met = ertussen bevatten hetzelfde symbool; met × ertussen verschillen ze.',
    triples: 'Er staan nooit drie dezelfde symbolen naast of onder elkaar.',
    balance: 'Elke rij en elke kolom bevat van beide symbolen evenveel.',
    oddLines: 'Bij een oneven lengte komt een van de symbolen één keer vaker voor.',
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
