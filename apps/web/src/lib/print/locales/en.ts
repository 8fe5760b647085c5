export const messages = {
  title: 'Printable Takuzu and Suguru: free PDF packs',
  heading: 'Puzzles to print',
  description: 'A PDF of up to 50 new puzzles, each checked to have one solution.',

  game: 'Game',
  stars: (stars: number): string => (stars === 1 ? '1 star' : `${stars} stars`),
  risesTo: 'Rising to',
  noRise: 'Same level',
  withSigns: 'Takuzu with signs',
  count: 'Puzzles',
  perPage: 'To a page',
  packTitle: 'Title',
  paper: 'Paper',
  letter: 'US Letter',
  solutions: 'Solutions at the back',
  qrCodes: 'QR codes to play online',
  unprintable: (character: string, codePoint: string): string =>
    `“${character}” (${codePoint}) cannot be printed. A title can have Latin, Greek and Cyrillic letters and common symbols.`,

  download: 'Download PDF',
  shuffle: 'Other puzzles',
  cancel: 'Cancel',
  progress: 'Progress',
  stages: { generating: 'Making the puzzles…', drawing: 'Drawing the pages…' },
  outcomes: {
    ready: 'Your PDF is ready. Look for it in your downloads.',
    cancelled: 'Cancelled.',
    failed: 'The PDF could not be made. Check your connection and try again.',
  },

  preview: 'Preview',
  noPreview: 'The preview could not be drawn. Change a choice or reload the page to try again.',
  page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  previousPage: 'Previous page',
  nextPage: 'Next page',
};
