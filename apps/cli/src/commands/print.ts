import { GAME_NAMES, type GameName } from '@puzzles/games';
import type { Locale } from '@puzzles/hints';
import type { PdfOptions, PerPage } from '@puzzles/print';
import { Option, type Command } from 'commander';
import { gameFlags, inGroup, langFlag, newCommand, readingFlags, recipeFlags, sortFlag } from './flags';
import { FOR_GATHERING, gather } from '../work/gather';
import type { ReadingFlags } from '../input/inputs';
import { sourcesOf, type RecipeFlags } from '../generate/recipe';
import { outcomesOf, run, toTerminal, type Run, type RunFlags } from './run';
import { generateSeries } from '../generate/series';
import { badUsage, DONE, report } from '../status';
import type { Outcome } from '../work/outcome';

type Flags = RecipeFlags &
  ReadingFlags &
  RunFlags &
  Omit<PdfOptions, 'perPage' | 'stars'> & {
    perPage: string;
    hideStars?: true;
    hideNumbers?: true;
    lang: Locale;
  };

function gameNamed([first]: readonly string[]): GameName | undefined {
  return GAME_NAMES.find((name) => name === first);
}

/** New puzzles if the one input names a game; otherwise those in the inputs. */
function puzzlesToPrint(inputs: readonly string[], flags: Flags, current: Run): AsyncIterable<Outcome[]> {
  const game = gameNamed(inputs);
  if (game) {
    if (inputs.length > 1) throw badUsage('Name one game to print new puzzles, or only files and codes.');
    return generateSeries(game, flags, FOR_GATHERING, current);
  }
  const misplaced = recipeFlags().find((flag) => flag.attributeName() in flags);
  if (misplaced)
    throw badUsage(`${misplaced.long} is for new puzzles, as in "puzzles print suguru ${misplaced.long} …".`);
  return outcomesOf(inputs, { name: 'print', sort: flags.sort }, flags, current);
}

async function print(inputs: readonly string[], flags: Flags, current: Run): Promise<void> {
  if (toTerminal(flags)) throw badUsage('Name the PDF with --output, such as "--output pack.pdf".');
  const gathered = await gather(puzzlesToPrint(inputs, flags, current), flags, 'A PDF');
  if (gathered === null) return;
  const puzzles = gathered.map(({ puzzle }) => puzzle);
  current.progress.clear();
  // The PDF library is large, and the other commands start sooner without it.
  const { createPdf } = await import('@puzzles/print');
  const { paper, solutions, title, symbols, playUrl, lang: locale } = flags;
  const pdf = await createPdf(puzzles, {
    perPage: Number(flags.perPage) as PerPage,
    paper,
    solutions,
    fitShapes: true,
    stars: !flags.hideStars,
    puzzleNumbers: !flags.hideNumbers,
    title,
    symbols,
    playUrl,
    locale,
    onProgress: ({ done, total }) => current.progress.show(done / total),
    onWarning: ({ message }) => report(DONE, message),
  });
  await current.output.write(pdf);
}

/** `puzzles print`. */
export function printCommand(): Command {
  const layout = [
    new Option('--per-page <puzzles>', 'puzzles to a page').choices(['1', '2', '4', '6']).default('1'),
    new Option('--paper <size>', 'the paper').choices(['a4', 'letter']).default('a4'),
    new Option('--no-solutions', 'leave out the pages of solutions'),
    new Option('--hide-stars', "leave out each puzzle's stars"),
    new Option('--hide-numbers', 'leave out the number that the site shows for each puzzle'),
    new Option('--title <text>', 'the heading of the pack'),
    ...gameFlags('drawing'),
    new Option('--play-url <url>', "your site's root: each puzzle gets a QR code that opens it there"),
    langFlag('the rules and labels'),
  ];
  return newCommand(
    'print',
    'Make a PDF of new puzzles, or of your own.',
    [sortFlag(), ...inGroup('Pages:', layout), ...recipeFlags(), ...readingFlags()],
    [
      'puzzles print suguru --size 8 --level hard --count 50 --per-page 4 --output pack.pdf',
      'puzzles print takuzu --level easy..hard --count 12 --per-page 6 --output rising.pdf',
      'puzzles print takuzu --signs --size 6 --count 6 --per-page 6 --output signs.pdf',
      'puzzles print book.jsonl --sort effort --title "Class 6B" --lang nl --output book.pdf',
    ],
  )
    .argument(
      '[inputs...]',
      '"takuzu" or "suguru" for new puzzles; else files, pictures, "-", codes, IDs and links',
    )
    .action((inputs: string[], flags: Flags) =>
      run(flags, gameNamed(inputs) ? sourcesOf(flags) : { inputs }, (current) =>
        print(inputs, flags, current),
      ),
    );
}
