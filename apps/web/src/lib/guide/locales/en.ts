import type { GuideCatalogue } from '../guide-text';

export const messages: GuideCatalogue = ({ tools, settings, hint, erase, pause, cellSize, win }) => ({
  contents: 'In this guide',
  headings: {
    controls: 'Controls',
    levels: 'What the levels mean',
    techniques: 'Techniques',
    making: 'How the puzzles are made',
    names: 'Names and relatives',
    questions: 'Questions',
  },
  firstGame: 'Learn by playing a first game',
  backToGame: 'Back to the game',
  controls: [
    [
      'When you are stuck',
      `*${tools.hint}* first tells you where to look. *${hint.explain}* then names the technique and lights up the cells, and you can make the move yourself or press *${hint.apply}*. If there is a mistake on the board, the hint points that out first. Under *${tools.more}*, *${tools.askForHelp}* gives a link to your position for a friend, and *${tools.solver}* explains every step from there. Hints never run out: if a puzzle from elsewhere is beyond every technique, the hint says so and offers one cell of the solution.`,
    ],
    [
      'Going back',
      `*${tools.undo}* goes all the way to the first move. Under *${tools.more}*, *${tools.checkpoint}* marks a position to return to, and *${tools.lastCorrect}* rewinds to just before your first mistake.`,
    ],
    [
      'Large boards and the clock',
      `*${tools.focus}* (under *${tools.more}*) gives the board the whole screen, with a slider for *${cellSize}*; Back closes it. *${settings.hideClock}* is under *${tools.more}*.`,
    ],
    [
      'Sharing and streaks',
      `After a win, *${win.share}* passes on your time and gives nothing away. A daily puzzle begun on its day counts for your streak until an hour after midnight.`,
    ],
  ],
  questions: [
    [
      'Do I ever have to guess?',
      'Never. Every puzzle made here has one solution, and the techniques on this page reach it. Even a what-if is no guess: you follow a move until it breaks a rule, which proves it wrong.',
    ],
    [
      'What counts as a best time?',
      `Only a solve without hints. *${tools.lastCorrect}* counts as a hint. The clock stops when you press *${pause}*, switch to another tab or scroll the board out of sight, so reading this costs you nothing.`,
    ],
    [
      'What is saved?',
      'Every move, as you make it. Each size keeps its own board, with its clock and undo history, and a daily or a shared puzzle never replaces it. It all stays in this browser. To take your progress to another device, export it from the statistics page.',
    ],
  ],
  keyboard: {
    title: 'Keyboard',
    names: {
      Ctrl: 'Ctrl',
      Shift: 'Shift',
      Space: 'Space',
      Enter: 'Enter',
      Backspace: 'Backspace',
      Delete: 'Delete',
    },
    effects: {
      step: 'Move around',
      piece: 'Place a disc, a ring',
      cycle: 'Disc, ring, empty in turn',
      digit: 'Enter a digit',
      note: 'Enter one note',
    },
  },
  levels: {
    lead: 'A level tells you the hardest technique that you will need. It does not depend on the size of the board or on how much is given: a large easy puzzle is a long walk, and a small expert one a short climb.',
    stars:
      'Stars, from one to seven, say how hard a puzzle feels, whatever its size. You see them after a win and in the solver. They come from a model of a person solving, in which a step counts for more when its technique is harder and when few other steps are open. The model has been checked against publishers’ levels, but not against people’s solving times.',
    figures: 'The levels in figures',
    columns: { stars: 'Stars', givens: 'Given', steps: 'Steps' },
    method: (puzzles, size) =>
      `Means of ${puzzles} puzzles of ${size}×${size} for each level, from the generator that you play with. A step is one hint. Daily puzzles go by level alone, so their stars can differ.`,
  },
  example: {
    title: 'worked example',
    back: 'Back',
    next: 'Next step',
    again: 'Start again',
    practise: 'Practise this technique',
  },

  takuzu: {
    title: 'How to play Takuzu',
    lead: 'Two kinds of piece, three rules and no arithmetic. You can learn it in a minute and still be finding new tricks a month later.',
    rules:
      'Fill every cell with a disc or a ring. The rules hold across and down, never diagonally, and a line means a row or a column. The pieces on shaded cells are given and cannot be changed.',
    controls: [
      [
        'Placing pieces',
        'Tap or click a cell once for a disc, again for a ring, and a third time to empty it. A long press or a right click goes the other way, straight to a ring. Drag along a line to paint the same piece into several cells; one undo takes back the whole stroke.',
      ],
      ['Choosing a puzzle', 'Choose any size and level from the two lists.'],
    ],
    levels: {
      easy: 'Pairs, gaps and counting.',
      medium: 'Working out where a line’s last disc or ring can go.',
      hard: 'Comparing lines, and planning two pieces ahead.',
      expert: 'Reading a whole line, or following a what-if.',
      master: 'A what-if that needs the harder techniques along the way.',
    },
    strategyTitle: 'Strategy',
    strategy: [
      [
        'Look before you count',
        'Sweep the board for pairs and gaps first, since the eye finds them without any thought. Each piece you place also lies in a line that runs the other way, so glance along that one before you move on.',
      ],
      [
        'Then take the fullest lines',
        'When the patterns dry up, count, beginning with the lines that have the fewest empty cells. Ask which kind is running out. The scarce kind is the one that decides things.',
      ],
      [
        'Let the counters do the sums',
        `*${tools.counters}* shows what every line still lacks. A 0 means that you can fill the rest of the line at once. A 1 or a 2 beside a larger number is where the next deduction usually hides.`,
      ],
      [
        'Compare late, suppose last',
        'The third rule only bites once a line is full, so whenever you finish one, look for an unfinished line that resembles it. Keep the what-if for when everything else has failed.',
      ],
    ],
    techniquesLead:
      'These nine, from the simplest up, solve every puzzle without signs. Cells are named by column and row, so C2 is the third cell of the second row. In the examples, a thin frame marks the evidence and a dashed one the conclusion.',
    techniques: {
      pair: {
        summary: 'Two alike side by side take the other kind at both ends.',
        text: 'This is the first rule read forwards, and the move that you will make most often. Remember both ends, and remember the columns: upright pairs are much easier to overlook.',
      },
      gap: {
        summary: 'An empty cell between two alike takes the other kind.',
        text: 'Three in a row can be completed from the middle too. Filling a gap often makes a new pair in the crossing line, and the two patterns can chase each other right across the board.',
      },
      count: {
        summary: 'A line that has all of one kind takes the other everywhere else.',
        text: 'Each kind gets half of a line: three cells in six, five in ten. As soon as either kind has had its share, the line is as good as finished, however many cells are still empty.',
      },
      'last-of-kind': {
        summary: 'A line has room for just one more of a kind, and needs it in a certain spot.',
        text: 'Look for three neighbouring cells with none of the scarce kind among them. They must get one, or they would be three alike. Since only one is left, it is spoken for, and every empty cell outside that stretch takes the other kind. You need not know exactly where it goes.',
      },
      'twin-lines': {
        summary: 'A line with two empty cells must not become a copy of a finished one.',
        text: 'A line that lacks one disc and one ring can be finished in two ways. If it matches a finished parallel line so far, one of those ways is forbidden. Copy the finished line’s two pieces the other way round.',
      },
      'two-of-kind': {
        summary: 'A line has room for two more of a kind, and both are spoken for.',
        text: 'The same thought as with the last piece, twice over. Find two separate stretches that each need one of the scarce kind. They use up the supply, and leave none for the cells outside them. Long lines give this the most room.',
      },
      'line-analysis': {
        summary: 'Whatever all the legal ways to finish a line agree on must be true.',
        text: 'Here all three rules work on one line together. Try the scarce kind in a cell and finish the line in your head. If every attempt ends in three alike, too many of a kind or a copy of a finished line, the cell takes the other kind.',
      },
      'what-if': {
        summary: 'Suppose a piece, follow what it forces, and run into a broken rule.',
        text: 'When no single line gives anything away, pick a cell where a piece would set off pairs, gaps and counts, and follow them. If a rule breaks, the supposition was false. If nothing breaks, you have proved nothing, so take it all back and try elsewhere.',
      },
      'deep-what-if': {
        summary: 'Suppose a piece, and follow it with the harder techniques too, until something breaks.',
        text: 'A plain what-if follows only pairs, gaps and counts, and on a master puzzle those can peter out before any rule breaks. Then carry on with the other techniques, as if the supposed piece were real. A line that can no longer be finished is a dead end too. You still suppose only one piece at a time.',
      },
      sign: {
        summary: 'A piece gives the cell across its sign: the same kind for =, the other for\u00a0×.',
        text: 'Start here, and come back after every move. A sign works in both directions, and where several follow each other, one piece settles the whole chain, even round corners.',
      },
      'equal-pair': {
        summary: 'Two empty cells joined by = differ from a piece next to them in their line.',
        text: 'The two cells are a pair before you know of which kind. If they matched the piece beside them, three alike would stand together. Only a piece in line with the pair counts, not one alongside it.',
      },
    },
    signs: {
      title: 'Takuzu with signs',
      lead: `Switch on *${settings.signs}* under the board, and small signs stand between some of the cells. These puzzles come in every size and level, and have their own saved boards and statistics.`,
      otherRules:
        'The first two rules of Takuzu still hold, but the third does not: lines may repeat. Neighbours with no sign between them may be alike or not.',
      techniquesLead:
        'Signs add two easy techniques. The others still work, except for comparing lines, and a what-if follows the signs too.',
      patternsTitle: 'Patterns in a line',
      patternsSummary: 'From medium up, you count with signs whose cells are still empty.',
      patternsLead: 'Each example is one row of six, which holds three discs and three rings.',
      patterns: {
        'cross-and-last': [
          'A × uses up the last piece',
          'Whichever way it goes, a × holds one disc and one ring, so count both now. If that is the line’s last disc, all its other empty cells are rings.',
        ],
        'two-crosses': [
          'Two × count twice',
          'Two × that share no cell hold two discs and two rings. In a line of six that leaves one of each, so the other two cells differ.',
        ],
        'equal-and-last': [
          'An = cannot take the last piece',
          'An = takes two of a kind at once. If the line has room for just one more disc, both cells are rings.',
        ],
        'equal-at-end': [
          'An = at the end of a line of six',
          'The pair differs from the cell at the far end. If all three were discs, the three cells between them would all be rings. This does not hold in longer lines.',
        ],
        'equal-and-sides': [
          'An = and the cells on both sides',
          'The cells before and after a pair both take the other kind. So these four cells hold two discs and two rings, just like two ×, and in a line of six the other two differ.',
        ],
      },
      extraDisc: [
        'Another added rule: the extra disc',
        'A line of odd length cannot be halved, so one kind gets a piece more. Some publishers allow either kind, and others always give it to the discs, or ones: four discs and three rings in a line of seven. Count with those shares, and the techniques work as before. The solver lets you choose this rule.',
      ],
    },
    making: [
      'Each puzzle is made in your browser, just for you. The generator begins at the end, with a random full board that keeps all three rules, and then lifts the pieces off one at a time.',
      'After each removal it solves the board again with only the techniques of the level that you chose. If it gets stuck, the piece goes back. What remains can be solved by reasoning alone, which also proves that there is just one solution. A puzzle that turns out easier than you asked for is thrown away. From hard up, a new puzzle is also rated, and kept only if it has the stars of its level.',
    ],
    names:
      'Takuzu is also printed as Binairo, Binero, Binoxxo, Tic-Tac-Logic, Tohu-Wa-Vohu or simply the binary puzzle. The pieces vary from 1 and 0 to X and O, but the game is the same.',
    relatives: [
      [
        'Without the third rule',
        'Some publishers allow equal lines. Everything here still applies to their puzzles, except for reasoning that compares one line with another.',
      ],
      [
        'Sudoku',
        'Takuzu is sometimes called binary Sudoku, but they share little beyond the square. Sudoku asks which of nine digits fits. Here a cell has only two choices, so ruling one out is the same as placing the other, and you need no notes.',
      ],
    ],
    questions: [
      [
        'Why discs and rings?',
        `A full shape and a hollow one make patterns that stand out at a glance, in a light theme or a dark one and whatever your colour vision. If you prefer 1 and 0, or X and O, change *${settings.symbols}* under *${tools.more}*.`,
      ],
      [
        'Why has a line turned red?',
        `Three alike turn red themselves. A line gets a red, hatched background when it has too many of one kind, or when it is full and the same as another. Red only shows broken rules, so a piece can be wrong without it. To play without these marks, switch off *${settings.showErrors}*.`,
      ],
      [
        'What do the counters mean?',
        'The two numbers beside a row, or under a column, are the discs and the rings that it still lacks. They are struck through when the line is finished, and boxed in red when it has too many of a kind. Using them has no effect on your times or records.',
      ],
    ],
  },

  suguru: {
    title: 'How to play Suguru',
    lead: 'Small digits, odd shapes and two rules. Everything happens between neighbours, so each digit that you place tells you something about the cells around it.',
    rules:
      'Regions are the shapes inside the thick lines, and every cell takes one digit. A cell touches up to eight others, whatever regions they are in. Rows and columns play no part: a digit may appear in a row as often as it likes.',
    controls: [
      [
        'Entering digits',
        `Choose a cell, then a digit. The board shades that cell’s region and its neighbours, and the keypad offers only the digits that the region can hold. The same digit again, or *${erase}*, empties the cell. With *${settings.digitFirst}*, a switch under *${tools.more}*, you choose a digit and then tap cells. The digit keys then choose, and Space or Enter puts the digit in.`,
      ],
      [
        'Keeping notes',
        `With *${tools.notes}* on, digits go in as small pencil marks. *${tools.autoNotes}* (under *${tools.more}*) writes in every candidate for you. When you place a digit, it disappears from the notes in its region and in the cells that touch it.`,
      ],
      [
        'Hints and your notes',
        'You need not note every candidate. A hint gives a cell’s notes as a reason only if the techniques can rule out everything that they leave out. If notes lack the true digit, the hint puts back every candidate that nothing rules out, so it does not give the digit away.',
      ],
      [
        'Errors',
        `*${settings.showErrors}*, under *${tools.more}*, has three choices: *${settings.errorMarks.wrong}*, *${settings.errorMarks.rules}* and *${settings.errorMarks.none}*. *${tools.check}* (under *${tools.more}*) finds wrong digits, and also notes that have lost the true digit.`,
      ],
    ],
    levels: {
      easy: 'Singles: one place for a digit, or one digit for a cell.',
      medium: 'Pointing, and at times a pair or triple within a region.',
      hard: 'Pairs and triples of cells that touch.',
      expert: 'Following a what-if to its dead end.',
      master: 'A what-if from any candidate, with any technique along the way.',
    },
    strategyTitle: 'Where to start',
    strategy: [
      [
        'With the smallest regions',
        'A region of one cell is a 1, and clears the 1 out of every cell around it. A region of two holds 1 and 2, so a single neighbour can settle both. Work outwards from there.',
      ],
      [
        'With a region’s highest digit',
        'Every region needs a 1, but only the large ones need a 4 or a 5. Where large regions meet, take the highest digit and ask where it can still go: one 5 beside a region often touches most of its cells. Beside small regions, the low digits are crowded out and the high ones are what is left.',
      ],
      [
        'With notes, once the singles run out',
        `An easy puzzle needs no notes. From medium up they begin to pay: first mark the digits that have only two or three places in a region. From hard up, press *${tools.autoNotes}* and look for cells with two candidates.`,
      ],
    ],
    techniquesLead:
      'These eleven, from the simplest up, solve every puzzle here. A cell’s candidates are the digits that could still go in it. Cells are named by column and row, and a region by its first cell in reading order, as in “the region of B1”. In the examples, a thin frame marks the evidence and a dashed one the conclusion.',
    techniques: {
      'hidden-single': {
        summary: 'A digit fits only one cell of its region.',
        text: 'Pick a digit that a region still needs, and cross off every cell that touches the same digit outside. If one cell is left, the digit goes there, whatever else might have fitted. Corners are what people miss. Hints call the two simplest cases “Last cell” and “One-cell region”.',
      },
      'naked-single': {
        summary: 'A cell has only one candidate left.',
        text: 'Now ask the opposite question: what can this cell hold? Count up to the size of its region, and drop each digit that is already in the region or touches the cell. Cells with many filled neighbours are the ones to try.',
      },
      pointing: {
        summary: 'A cell that touches every place left for a region’s digit cannot hold that digit.',
        text: 'This is the technique that makes Suguru what it is. You may not know where a region’s digit goes, but if its places lie close together, some cell across the border touches them all. That cell loses the digit either way. If it loses several of that region’s digits, one hint strikes them all.',
      },
      'naked-pair': {
        summary: 'Two cells of a region with the same two candidates keep them to themselves.',
        text: 'One cell takes the first digit and the other the second. Which way round does not matter yet: both digits are used up, and you can strike them from the rest of the region.',
      },
      'hidden-pair': {
        summary: 'Two digits that fit only the same two cells of a region fill those cells.',
        text: 'The pair is hidden among other candidates, so go by digit rather than by cell. When two digits have the same two places and no other, there is no room there for anything else.',
      },
      'naked-triple': {
        summary: 'Three cells of a region with three candidates between them use up all three.',
        text: 'No cell needs to show all three: 1 or 2, 2 or 3, and 1 or 3 make a perfect triple. Strike those digits from the region’s other cells. In a classic region a pair does the same job, so this one comes into its own with larger regions.',
      },
      'hidden-triple': {
        summary: 'Three digits that fit only the same three cells of a region fill those cells.',
        text: 'This is the rarest sight in the game, since it takes a region with seven empty cells before nothing simpler will do. Note the places of each digit, find three digits that keep to three cells, and strike every other candidate from those cells.',
      },
      'touching-pair': {
        summary: 'Two touching cells with the same two candidates use up both, even across a border.',
        text: 'Cells that touch must differ, just like cells of one region, so they too can form a pair. Any cell that sees both, by touching or by sharing a region, loses both digits.',
      },
      'touching-triple': {
        summary: 'Three cells that all touch, with three candidates between them, use up all three.',
        text: 'Three cells all touch when they form an L inside a square of four. If they have only three candidates between them, any cell that sees all three loses those digits. The fourth cell of the square is the first to check.',
      },
      'what-if': {
        summary: 'Try one of a cell’s two candidates, and follow the singles to a dead end.',
        text: 'Choose a cell with two candidates among others that have few. Suppose one, and follow the singles that it forces. If a cell runs out of digits, or a region out of places for one, the other candidate is right. You never need a what-if inside a what-if.',
      },
      'deep-what-if': {
        summary: 'Suppose any candidate, and follow it with any technique to a dead end.',
        text: 'A plain what-if starts from a cell with two candidates and follows only singles. When none of those leads anywhere, start from any candidate, and use pointing, pairs and triples on the way. A dead end rules that candidate out. If that leaves its cell one digit, or its digit one place in the region, you can fill a cell. It pays to start from a digit with just two places.',
      },
    },
    making: [
      'The obvious way would be to draw the regions and then look for digits. It hardly ever works: only a few random 8×8 layouts in a hundred can be filled at all, and practically none at 12×12. Small regions all want the same low digits, and those soon have to touch.',
      'So the generator, which runs in your browser, grows each region together with its digits. When it paints itself into a corner, it pulls up a few regions and grows them again.',
      'Then it takes digits away, one at a time, for as long as the techniques of your level can still finish the board. That also proves that there is just one solution. A few spare digits go back so that the board does not look bare, but only where they leave the level unchanged. From hard up, a new puzzle is also rated, and kept only if it has the stars of its level.',
    ],
    names:
      'The Japanese puzzle designer Naoki Inaba invented the game, which is also known as Number Blocks. In the Netherlands, Belgium and Germany it is called Tectonic.',
    relatives: [
      [
        'Sudoku',
        'Singles, pairs and triples carry straight over. The habit to unlearn is scanning rows and columns: in Suguru a digit reaches only its own region and the cells next to it.',
      ],
      [
        'Jigsaw Sudoku',
        'It has irregular regions too, but they are all the same size, and every row and column still holds each digit once.',
      ],
      [
        'Ripple Effect',
        'The closest cousin. Regions are filled in the same way, but equal digits in a row or column must have at least that many cells between them: three cells between two 3s.',
      ],
      [
        'Fillomino',
        'Suguru turned inside out. You draw the regions yourself, and every cell shows the size of the region that it belongs to.',
      ],
    ],
    questions: [
      [
        'Why is my digit red when it breaks no rule?',
        `Digits are checked against the solution, so red can warn of a clash that is still many moves away. If you would rather find out for yourself, set *${settings.showErrors}* to *${settings.errorMarks.rules}*.`,
      ],
      [
        'What do larger regions change?',
        `Classic regions have up to five cells. With *${settings.largerRegions}* on they have up to seven, which brings in the digits 6 and 7. The rules and levels stay the same, but there are more candidates to keep track of.`,
      ],
    ],
  },
});
