import type { EmbedMessages } from '../messages';

export const messages: EmbedMessages = {
  title: 'Zet een puzzel op je site',
  description:
    'Een compleet spel met hints, in een of twee regels HTML. Gratis, zonder reclame en zonder tracking.',

  choose: 'Kies',
  source: 'Puzzel',
  sources: { fresh: 'Steeds nieuwe puzzels', daily: 'De puzzel van de dag', code: 'Eén bepaalde puzzel' },
  game: 'Spel',
  code: 'Code of link',
  codeHelp: (share) => `Met de knop ${share} krijg je bij elke puzzel de link.`,
  controls: 'Bediening',
  controlSets: { full: 'Alles', minimal: 'Alleen de hoofdknoppen', none: 'Alleen het diagram' },
  remember: 'Spellen bewaren in de browser van elke lezer',
  rememberHelp:
    'Alleen de browser van de lezer bewaart deze spellen, en die kan ze wissen. Safari doet dat na zeven dagen zonder bezoek aan je site, en vergeet de spellen in een iframe bij het afsluiten. Gebruik het script in plaats van het iframe als reeksen ertoe doen.',

  paste: 'Plak in je pagina',
  kind: 'Methode',
  kinds: { script: 'Script', iframe: 'Iframe' },
  kindHelp: {
    script: 'Het spel past zich aan je pagina aan en groeit mee met de inhoud.',
    iframe: 'Voor blogs en leerplatforms die geen scripts toestaan.',
  },
  snippet: 'HTML',
  copy: 'Kopiëren',
  copied: 'Gekopieerd.',
  copyByHand: 'De tekst is geselecteerd. Je kunt hem nu kopiëren.',

  preview: 'Voorbeeld',
  noPuzzle: 'Plak een code of link om de puzzel hier te zien.',
  offline: 'Het voorbeeld kon niet worden geladen. Ben je offline?',
};
