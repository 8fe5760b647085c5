// Reading the layout that `--regions` names.
import { PuzzleError, type Puzzle } from '@puzzles/games';
import { parseLayout } from '@puzzles/games/internal';
import { readInputs, type InputText } from './inputs';
import type { ProgressBar } from '../output/progress';
import { badUsage, DONE, inCommandTerms, placeOf, report } from '../status';

type Suguru = Puzzle<'suguru'>;

async function onlyText(input: string, progress: ProgressBar): Promise<InputText> {
  const texts: InputText[] = [];
  for await (const group of readInputs([input], { game: 'suguru' }, progress)) {
    texts.push(...group.slice(0, 2));
    if (texts.length < 2) continue;
    throw badUsage(`${placeOf(texts[1])}: A second puzzle starts here, and --regions takes one layout.`);
  }
  if (texts.length === 0 || process.exitCode) throw badUsage('--regions needs the layout of a Suguru.');
  return texts[0];
}

function boardIn({ text, ...origin }: InputText): Suguru {
  try {
    return parseLayout(text);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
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
