// A Suguru may be written as two paragraphs: a block of givens and a block of region labels.
import { tryParse, type ParseOptions } from './forms';
import { cellRows } from './paragraphs';

/** Whether a block is nearly full, with symbols that no Takuzu has. */
function looksLikeLabels(text: string): boolean {
  const cells = cellRows(text).join('\n');
  const gaps = cells.match(/[-._?*·0]|(?:^|[,;\t])(?=[,;\t])/gm)?.length ?? 0;
  return /[3-9ac-np-vyz]/i.test(cells) && gaps * 2 < (cells.match(/[1-9a-z]/gi)?.length ?? 0);
}

/**
 * Whether two grids in a row are the two blocks of one Suguru. That holds for a faulty Suguru too, since its
 * second block would otherwise be paired with the first of the next puzzle.
 */
export function areBlocksOfOneSuguru(
  first: string,
  second: string,
  joined: () => string,
  options: ParseOptions,
): boolean {
  const hasBorders = /\+-|─/.test(first + second);
  if (options.game === 'takuzu' || hasBorders) return false;
  const [one, other] = [tryParse(first, options), tryParse(second, options)];
  if (one?.game === 'suguru' || other?.game === 'suguru' || (one && other)) return false;
  if (tryParse(joined(), options)) return true;
  // The first reads as a Takuzu, and its height shows that the second does not belong to it.
  if (one && one.height !== cellRows(second).length) return false;
  return looksLikeLabels(first) !== looksLikeLabels(second);
}
