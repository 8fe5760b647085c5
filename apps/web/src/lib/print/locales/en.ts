export const messages = {
  title: 'Printable Takuzu and Suguru: free PDF packs',
  heading: 'Puzzles to print',
  description: 'A PDF of up to 50 new puzzles, each checked to have one solution.',
  kind: 'What to make',
  pack: 'Pack',
  book: 'Book',
  bookDescription: 'A paperback of up to 300 puzzles, ready for a print-on-demand service.',
  noBookForm: 'The form for a book could not be loaded. Check your connection and reload the page.',

  risesTo: 'Rising to',
  noRise: 'Same level',
  withSigns: 'Takuzu with signs',
  count: 'Puzzles',
  perPage: 'Per page',
  packTitle: 'Title',
  paper: 'Paper',
  letter: 'US Letter',
  solutions: 'Solutions at the back',
  qrCodes: 'QR codes to play online',
  puzzleNumbers: 'ID number on each puzzle',
  smallCells: (millimetres: string): string =>
    `Cells would be only ${millimetres} mm wide, too small to write in.`,
  fewerToPage: (perPage: number): string => `With ${perPage} per page they are large enough.`,
  smallerSize: 'Choose a smaller size.',
  unprintable: (character: string): string =>
    `“${character}” cannot be printed. Texts can have Latin, Greek and Cyrillic letters and common symbols.`,

  download: 'Download PDF',
  shuffle: 'Other puzzles',
  cancel: 'Cancel',
  progress: 'Progress',
  stages: { generating: 'Making the puzzles…', drawing: 'Drawing the pages…' },
  outcomes: {
    ready: 'Your PDF is ready. Look for it in your downloads.',
    exhausted:
      'This size has too few puzzles of this level, or none. Choose another size or level, or fewer puzzles.',
    refused: 'Something in the form needs a change.',
    cancelled: 'Cancelled.',
    failed: 'The PDF could not be made. Check your connection and try again.',
  },

  preview: 'Preview',
  noPreview: 'The preview could not be drawn. Change a choice or reload the page to try again.',
  page: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  previousPage: 'Previous page',
  nextPage: 'Next page',
};
