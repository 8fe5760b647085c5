import type { Messages } from '../messages';

export const messages: Messages = {
  takuzu: {
    name: 'Takuzu',
    fill: (disc, ring) => `Remplissez chaque case avec ${disc} ou ${ring}.`,
    triples: 'Trois symboles identiques ne se suivent jamais dans une ligne ou une colonne.',
    balance: 'Chaque ligne et chaque colonne contient autant de symboles de chaque sorte.',
    oddLines: 'Si le nombre de cases est impair, l’un des symboles figure une fois de plus.',
    extraDisc: (disc, ring) =>
      `Si le nombre de cases est impair, ${disc} figure une fois de plus que ${ring}.`,
    extraDiscOnly: (disc, ring) =>
      `Dans chaque ligne et chaque colonne, ${disc} figure une fois de plus que ${ring}.`,
    extraDiscRemark: (disc, ring) => `Un ${disc} de plus que de ${ring} par ligne`,
    distinctLines: 'Deux lignes ou deux colonnes ne sont jamais identiques.',
    linesMayRepeat: 'Lignes et colonnes identiques permises',
    exceptions: 'Une mention sous une grille l’emporte sur ces règles.',
  },
  withSigns: {
    name: 'Takuzu avec signes',
    signs:
      'Deux cases reliées par = contiennent le même symbole\u00a0; reliées par ×, des symboles différents.',
  },
  suguru: {
    name: 'Suguru',
    regions:
      'Remplissez chaque zone avec les chiffres de 1 à son nombre de cases, une fois chacun\u00a0: une zone de trois cases contient 1, 2 et 3.',
    touching: 'Deux chiffres identiques ne se touchent jamais, même en diagonale.',
  },
  levels: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile', expert: 'Expert' },
  master: 'Maître',
  number: (number) => `Nº ${number}`,
  solution: 'Solution',
  solutions: 'Solutions',
  playOnline: 'Jouer en ligne',
};
