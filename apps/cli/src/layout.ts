// Reading the layout that `--regions` names.
import { parse, PuzzleError, type Puzzle } from '@puzzles/games';
import { draftOf, faultOf, movedToLine, withEmptyGivens } from '@puzzles/grid/internal';
import { readInputs, type InputText } from './inputs';
import type { ProgressBar } from './progress';
import { badUsage, DONE, inCommandTerms, placeOf, report } from './status';

type Suguru = Puzzle<'suguru'>;

const READING = { game: 'suguru' } as const;

async function onlyText(input: string, progress: ProgressBar): Promise<InputText> {
  const texts: InputText[] = [];
  for await (const group of readInputs([input], READING, progress)) {
    texts.push(...group.slice(0, 2));
    if (texts.length < 2) continue;
    throw badUsage(`${placeOf(texts[1])}: A second puzzle starts here, and --regions takes one layout.`);
  }
  if (texts.length === 0 || process.exitCode) throw badUsage('--regions needs the layout of a Suguru.');
  return texts[0];
}

/** A block of region labels whose first row is on `firstLine` of the text. */
function parseLabels(text: string, firstLine = 1): Suguru {
  // An uneven row is refused here, under its own line.
  const completed = withEmptyGivens(text);
  try {
    return parse(completed, READING);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    // The completed text has a heading, the labels, and from its first blank line on the empty givens.
    const row = (error.line ?? 0) - 2;
    const rows = completed.split('\n').indexOf('') - 1;
    throw movedToLine(error, firstLine + (row > 0 && row < rows ? row : 0));
  }
}

/** A whole puzzle in any form, or a block of region labels alone. */
function parseLayout(text: string): Suguru {
  try {
    return parse(text, READING);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    // An empty row makes the labels look like two blocks of different heights.
    const [fault] = faultOf(error) ?? [];
    if (fault !== 'needsGivens' && fault !== 'blockHeights') throw error;
    if (fault === 'needsGivens') return parseLabels(text, error.line);
    try {
      return parseLabels(text);
    } catch (asLabels) {
      throw asLabels instanceof PuzzleError ? error : asLabels;
    }
  }
}

function boardIn({ text, ...origin }: InputText): Suguru {
  try {
    return parseLayout(text);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    // A given that is too high does not matter here, and the generator names a region that is too large.
    const draft = draftOf(error) as Suguru | undefined;
    if (draft) return draft;
    throw badUsage(`${placeOf(origin, error.line)}: ${inCommandTerms(error)}`);
  }
}

/** The regions of the one Suguru in a file, code or link. The user is told if it has givens, which are not kept. */
export async function readLayout(
  input: string,
  progress: ProgressBar,
): Promise<Pick<Suguru, 'width' | 'height' | 'regions'>> {
  if (input === '') throw badUsage('--regions needs a file, a code or a link.');
  const text = await onlyText(input, progress);
  const { width, height, regions, givens } = boardIn(text);
  if (givens.some((given) => given !== null))
    report(DONE, `Only the regions of ${text.source} are used. Each new puzzle gets its own givens.`);
  return { width, height, regions };
}
