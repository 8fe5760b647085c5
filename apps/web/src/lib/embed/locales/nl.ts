import type { OwnMessages } from '../messages';

export const messages: OwnMessages = {
  title: 'Zet een puzzel op je site',
  description:
    'Een compleet spel met hints, in een of twee regels HTML. Gratis, zonder reclame en zonder tracking.',

  source: 'Puzzel',
  sources: {
    fresh: 'Steeds nieuwe puzzels',
    daily: 'De puzzel van de dag',
    series: 'Je eigen dagpuzzel',
    code: 'Eén bepaalde puzzel',
  },
  code: 'Code of link',
  codeHelp: (share) => `Met de knop ${share} krijg je bij elke puzzel de link.`,
  series: 'Naam van je dagpuzzel',
  seriesHelp:
    'De naam en de opties bepalen de puzzel van elke dag. De reeks van een lezer hoort bij de naam, dus geef elke dagpuzzel een eigen naam.',
  longSeries: 'Deze naam is te lang. Hij mag hoogstens 100 tekens hebben.',
  weeks: { rising: 'Oplopend', week: 'Sterren per dag' },
  distinctLines: 'Geen gelijke lijnen',
  linesMustRepeat: (shape) =>
    `Een diagram van ${shape} heeft te veel lijnen om ze allemaal te laten verschillen. Rijen en kolommen mogen zich hier dus herhalen.`,
  readersSymbols: 'Naar keuze van de lezer',
  controls: 'Bediening',
  controlSets: { full: 'Alles', minimal: 'Alleen de hoofdknoppen', none: 'Alleen het diagram' },
  shareUrl: 'Link onder een gedeeld resultaat',
  shareUrlHelp: 'Laat dit leeg voor de pagina waarop de puzzel staat.',
  badShareUrl: 'Geef de link als volledig adres, beginnend met https://.',
  remember: 'Spellen bewaren in de browser van elke lezer',
  rememberHelp:
    'Alleen de browser van de lezer bewaart deze spellen, en die kan ze wissen. Safari doet dat na zeven dagen zonder bezoek aan je site, en vergeet de spellen in een iframe bij het afsluiten. Gebruik het script in plaats van het iframe als reeksen ertoe doen.',

  paste: 'Plak in je pagina',
  kind: 'Methode',
  kinds: { script: 'Script', iframe: 'Iframe' },
  kindHelp: {
    script: 'Het spel neemt de breedte die je pagina het geeft en groeit mee met de inhoud.',
    iframe: 'Voor blogs en leerplatforms die geen scripts toestaan.',
  },
  snippet: 'HTML',
  copy: 'Kopiëren',
  checkingWeek: 'Controleren of elke dag een puzzel heeft…',
  missingDays: (days) =>
    `Deze dagen zouden geen puzzel hebben, en lezers zouden een foutmelding zien: ${days}. Geef ze andere sterren of kies een ander formaat.`,
  noDays:
    'Geen enkele dag zou een puzzel hebben, en lezers zouden een foutmelding zien. Kies een ander niveau of formaat.',
  weekUnchecked:
    'Er kon niet worden gecontroleerd of elke dag een puzzel heeft. Bekijk elke dag van een week in het voorbeeld voordat je deze HTML gebruikt.',
  onPaper: 'Dezelfde puzzels op papier',
  command: 'Opdracht voor bash of zsh',
  copyCommand: 'Opdracht kopiëren',
  commandHelp:
    'Hiervoor heb je ‘puzzles’ nodig, het programma voor Node.js uit het pakket @puzzles/cli. Het schrijft de puzzel en oplossing van elke dag als SVG-bestanden. Pas de datums naar wens aan.',
  copied: 'Gekopieerd.',
  copyByHand: 'De tekst is geselecteerd. Je kunt hem nu kopiëren.',

  preview: 'Voorbeeld',
  noPuzzle: 'Plak een code of link om de puzzel hier te zien.',
  noSeries: 'Geef je dagpuzzel een naam om hem hier te zien.',
  previewDate: 'Dag om te bekijken',
  offline: 'Het voorbeeld kon niet worden geladen. Ben je offline?',
};
