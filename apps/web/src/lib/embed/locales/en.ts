export const messages = {
  title: 'Put a puzzle on your site',
  description:
    'A whole game with hints, in a line or two of HTML. It is free, shows no adverts and tracks nobody.',

  source: 'Puzzle',
  sources: {
    fresh: 'A new puzzle every time',
    daily: 'The daily puzzle',
    series: 'Your own daily',
    code: 'One particular puzzle',
  },
  code: 'Code or link',
  codeHelp: (share: string): string => `Press ${share} in any game to get its link.`,
  series: 'Name of your daily',
  seriesHelp:
    'The name and the options decide each day’s puzzle. Readers’ streaks belong to the name, so give each daily its own.',
  longSeries: 'This name is too long. It may have up to 100 characters.',
  weeks: { rising: 'Rising all week', week: 'Stars by day' },
  distinctLines: 'Lines must differ',
  linesMustRepeat: (shape: string): string =>
    `A ${shape} grid has too many lines for all to differ, so this one lets rows and columns repeat.`,
  readersSymbols: 'As the reader chooses',
  controls: 'Controls',
  controlSets: { full: 'Everything', minimal: 'Main buttons only', none: 'Grid only' },
  shareUrl: 'Link under a shared result',
  shareUrlHelp: 'Leave it empty for the page that shows the puzzle.',
  badShareUrl: 'Give the link as a whole address, beginning with https://.',
  remember: 'Save games in each reader’s browser',
  rememberHelp:
    'Only a reader’s own browser holds these games, and it may delete them. Safari does so after seven days without a visit to your site, and forgets an iframe’s games when it closes. Where streaks matter, use the script, not the iframe.',

  paste: 'Paste into your page',
  kind: 'Method',
  kinds: { script: 'Script', iframe: 'Iframe' },
  kindHelp: {
    script: 'The board takes the width that your page gives it, and grows with its contents.',
    iframe: 'For blogs and school platforms that allow no scripts.',
  },
  snippet: 'HTML',
  copy: 'Copy',
  checkingWeek: 'Checking that every day has a puzzle…',
  missingDays: (days: string): string =>
    `These days would have no puzzle, and readers would see an error: ${days}. Give them other stars, or choose another size.`,
  noDays: 'No day would have a puzzle, and readers would see an error. Choose another level or size.',
  weekUnchecked:
    'It could not be checked that every day has a puzzle. Preview each day of a week before you use this HTML.',
  onPaper: 'The same puzzles on paper',
  command: 'Command for bash or zsh',
  copyCommand: 'Copy command',
  commandHelp:
    'This needs “puzzles”, the program for Node.js in the package @puzzles/cli. It writes each day’s puzzle and solution as SVG files. Change the dates as you need.',
  copied: 'Copied.',
  copyByHand: 'The text is selected. Copy it from there.',

  preview: 'Preview',
  noPuzzle: 'Paste a code or link to see its puzzle here.',
  noSeries: 'Name your daily to see it here.',
  previewDate: 'Day to preview',
  offline: 'The preview could not be loaded. Are you offline?',
};
