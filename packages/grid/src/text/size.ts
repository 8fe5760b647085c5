import type { PuzzleError } from '../checks/error';
import type { TextLine } from './lines';
import { badText } from './refusals';

/** The size that a text gives for its grid. */
export interface StatedSize {
  line: number;
  /** Width and height. Publishers differ on the order, so unless `named` they may be the other way round. */
  sides: readonly [number, number];
  /** Whether the order is certain, as with the words `width` and `height`. */
  named: boolean;
  /** Whether empty fields follow the numbers, so that the line could also be a row of givens. */
  padded: boolean;
}

/** The size on a line of one or two numbers, such as `8`, `8 6` or `8x6`. */
export function sizeOn({ line, text }: TextLine): StatedSize | null {
  const bare = text.replaceAll('"', '').trimStart();
  const match = /^([1-9]\d{0,2})(?:(?: *[x×X,;\t] *| +)([1-9]\d{0,2}))?(?![^\s,;])/.exec(bare);
  const rest = bare.slice(match?.[0].length);
  // A line that starts with a tab and has more tabs is a spreadsheet row whose first cell is empty.
  if (!match || /[^\s,;]/.test(rest) || /^ *\t/.test(text) !== /^ *\t[^\t]*$/.test(text)) return null;
  const sides = [Number(match[1]), Number(match[2] ?? match[1])] as const;
  return sides.includes(1) ? null : { line, sides, named: false, padded: /[,;\t]/.test(rest) };
}

/** Takes the size off the start of a whole grid on one line, as in `4x4;1..0…`. */
export function takeSizePrefix(lines: readonly TextLine[]): { size: StatedSize; lines: TextLine[] } | null {
  const last = lines.at(-1);
  const parts = last && /^\s*(\d\d?)[x×](\d\d?)[;,|\s]{1,3}(\S{16,})\s*$/.exec(last.text);
  if (!parts) return null;
  const size: StatedSize = {
    line: last.line,
    sides: [Number(parts[1]), Number(parts[2])],
    named: true,
    padded: false,
  };
  return { size, lines: [...lines.slice(0, -1), { ...last, text: parts[3] }] };
}

/** Takes `width` and `height` headings out of the lines, with the number on or after each. */
export function takeNamedSize(all: readonly TextLine[]): { size: StatedSize | null; lines: TextLine[] } {
  const sides = new Map<string, number>();
  const lines: TextLine[] = [];
  let line = 0;
  for (let index = 0; index < all.length; index++) {
    const heading = /^(width|height)[\s:=,;]*(\d*)$/i.exec(all[index].text.trim());
    if (!heading) {
      lines.push(all[index]);
      continue;
    }
    line ||= all[index].line;
    const number = heading[2] || all[++index]?.text.trim();
    if (!/^\d+$/.test(number)) throw badText(line, 'sizeHeadings');
    sides.set(heading[1].toLowerCase(), Number(number));
  }
  if (sides.size === 0) return { size: null, lines };
  const [width, height] = [sides.get('width'), sides.get('height')];
  if (width === undefined || height === undefined) throw badText(line, 'sizeHeadings');
  return { size: { line, sides: [width, height], named: true, padded: false }, lines };
}

/** Whether a grid has the stated size, or none is stated. */
export function fitsSize(size: StatedSize | null, width: number, height: number): boolean {
  if (size === null) return true;
  const [first, second] = size.sides;
  return (first === width && second === height) || (!size.named && first === height && second === width);
}

/** The error for a grid that does not have its stated size. */
export function wrongSize({ line, sides }: StatedSize, width: number, height: number): PuzzleError {
  return badText(line, 'wrongSize', sides.join('×'), width, height);
}

/** Refuses a grid that does not have its stated size. */
export function checkStatedSize(size: StatedSize | null, width: number, height: number): void {
  if (size && !fitsSize(size, width, height)) throw wrongSize(size, width, height);
}
