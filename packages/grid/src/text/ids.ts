import { gameOfCode } from '../codes/code';
import type { GameName } from '../terms';
import type { TextLine } from './lines';
import { isProse } from './prose';
import { badText } from './refusals';

/** A whole puzzle on one line: one of our codes, or another program's ID or URL. */
export interface PuzzleId {
  form: 'code' | 'unruly' | 'seismic' | 'puzzlink';
  /** `null` for a link whose code is too damaged to tell. */
  game: GameName | null;
  /** The ID alone, without the link or quotes around it. */
  text: string;
  line: number;
}

/** Longer than any ID of the largest board, even inside a link with every character escaped. */
const LONGEST_ID = 30_000;

function unescapeUrl(text: string): string {
  return text.replace(/%([2-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** The ID that a line consists of, which may stand in quotes or be followed by a spreadsheet's empty fields. */
function idOn({ line, text: whole }: TextLine): PuzzleId | null {
  if (whole.length > LONGEST_ID) return null;
  const text = unescapeUrl(whole.trim()).replace(/^["'<`]|["'>`]?[,;]{0,50}$/g, '');
  const code = /#(?:[^#\s]*&)?p=([\w-]*)/.exec(text)?.[1] ?? /^[TS]\d\S*$/.exec(text)?.[0];
  if (code !== undefined) return { form: 'code', game: gameOfCode(code), text: code, line };
  const query = /\?([a-z_]{2,30}\/\S*)/.exec(text)?.[1];
  if (query !== undefined) return { form: 'puzzlink', game: 'suguru', text: query, line };
  const id = /(?:^|\.html#)(\d{1,9}x\d{1,9}[a-zA-Z]{0,4}[:#]\S+)$/.exec(text)?.[1];
  if (id === undefined) return null;
  // Both programs start with the size, but only Seismic has a `T` after it, or a comma.
  return /^[\dx]+T|,/.test(id)
    ? { form: 'seismic', game: 'suguru', text: id, line }
    : { form: 'unruly', game: 'takuzu', text: id, line };
}

/** The ID that a text consists of, apart from any title, or `null`. */
export function findId(lines: readonly TextLine[]): PuzzleId | null {
  const ids: PuzzleId[] = [];
  for (const line of lines) {
    const id = idOn(line);
    if (id) ids.push(id);
    else if (line.text.trim() !== '' && !isProse(line.text)) return null;
  }
  if (ids.length > 1) throw badText(ids[1].line, 'A second puzzle starts here; give one at a time.');
  return ids[0] ?? null;
}
