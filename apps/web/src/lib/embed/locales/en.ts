export const messages = {
  title: 'Put a puzzle on your site',
  description:
    'A whole game with hints, in a line or two of HTML. It is free, shows no adverts and tracks nobody.',

  choose: 'Choose',
  source: 'Puzzle',
  sources: { fresh: 'A new puzzle every time', daily: 'The daily puzzle', code: 'One particular puzzle' },
  game: 'Game',
  code: 'Code or link',
  codeHelp: (share: string): string => `Press ${share} in any game to get its link.`,
  controls: 'Controls',
  controlSets: { full: 'Everything', minimal: 'Main buttons only', none: 'Grid only' },
  remember: 'Save games in each reader’s browser',
  rememberHelp:
    'Only a reader’s own browser holds these games, and it may delete them. Safari does so after seven days without a visit to your site, and forgets an iframe’s games when it closes. Where streaks matter, use the script, not the iframe.',

  paste: 'Paste into your page',
  kind: 'Method',
  kinds: { script: 'Script', iframe: 'Iframe' },
  kindHelp: {
    script: 'The board fits itself to your page and grows with its contents.',
    iframe: 'For blogs and school platforms that allow no scripts.',
  },
  snippet: 'HTML',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The text is selected. Copy it from there.',

  preview: 'Preview',
  noPuzzle: 'Paste a code or link to see its puzzle here.',
  offline: 'The preview could not be loaded. Are you offline?',
};
