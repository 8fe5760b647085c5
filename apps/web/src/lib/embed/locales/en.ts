export const messages = {
  title: 'Put a puzzle on your site',
  description:
    'A whole game with hints, in a line or two of HTML. It is free, shows no adverts and tracks nobody.',

  choose: 'Choose',
  source: 'Puzzle',
  sources: {
    fresh: 'A new puzzle every time',
    daily: 'The daily puzzle',
    series: 'Your own daily',
    code: 'One particular puzzle',
  },
  game: 'Game',
  code: 'Code or link',
  codeHelp: (share: string): string => `Press ${share} in any game to get its link.`,
  series: 'Name of your daily',
  seriesHelp:
    'The same name and options give the same puzzles on paper and here. Other options give other puzzles, and readers then begin a new streak.',
  longSeries: 'This name is too long. It may have up to 100 characters.',
  otherSize: 'Other',
  width: 'Columns',
  height: 'Rows',
  stars: (count: number): string => `${count} ${count === 1 ? 'star' : 'stars'}`,
  weeks: { rising: 'Rising all week', week: 'Stars by day' },
  symmetry: 'Symmetry of the givens',
  symmetries: { none: 'None', rotate: 'Half turn', mirror: 'Mirrored' },
  repeatLines: 'Lines may repeat',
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
    script: 'The board fits itself to your page and grows with its contents.',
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
  command: 'Command for the same puzzles on paper',
  copyCommand: 'Copy command',
  commandHelp:
    'It writes each day’s puzzle and solution as SVG files. Change the dates as you need. The quoting is for bash or zsh.',
  copied: 'Copied.',
  copyByHand: 'The text is selected. Copy it from there.',

  preview: 'Preview',
  noPuzzle: 'Paste a code or link to see its puzzle here.',
  noSeries: 'Name your daily to see it here.',
  previewDate: 'Day to preview',
  previewDateHelp: 'It may be in the future, and does not go into the HTML.',
  offline: 'The preview could not be loaded. Are you offline?',
};
