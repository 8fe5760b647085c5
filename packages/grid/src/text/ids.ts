// Puzzles that fit on one line: our codes and links, and other programs' IDs and URLs.
import { gameOfCode } from '../codes/code';
import type { Fault } from './faults';
import type { Found } from './found';
import type { CleanedText, TextLine } from './lines';
import { unescapeUrl } from './link-fields';
import { findDailyLink, readSolverLink } from './links';
import { isProse } from './prose';

/** Recognises one kind of ID in a line, or passes. */
type IdForm = (text: string, line: number) => Found | null;

/** Longer than any ID of the largest board, even inside a link with every character escaped. */
const LONGEST_ID = 30_000;
/** A code or an ID among other fields. A code must have letters of both cases there, unlike a serial number. */
const ID_FIELD =
  /(?:^|[\s,;|"'`([*>])([TS]\d(?=\w*[a-z])(?=\w*[A-Z])\w{7,}|\d\d?x\d\d?(?:T[a-z]{0,2}:\w+,\w+|[a-z]{0,3}:[a-zA-Z]{4,}))(?=$|[\s,;|"'`)\]*<]|\.$)/g;

// A code that is too damaged to name its game goes to Takuzu's reader, which reports the damage.
const ourCode = (content: string, line: number): Found => ({
  form: 'code',
  game: gameOfCode(content) ?? 'takuzu',
  content,
  line,
});

const penpaLink: IdForm = (text, line) =>
  /[#?]m=(edit|solve)&p=|\/penpa[^\s#]{0,30}[#?]/i.test(text)
    ? { fault: ['formNotRead', 'Penpa'], line }
    : null;

const codeLink: IdForm = (text, line) => {
  const code = /#(?:[^#\s]*&)?p=([\w-]*)/.exec(text) ?? /[?#&]code=([TS]\d\w*)/.exec(text);
  const hasOther = [...text.matchAll(/#p=([\w-]+)/g)].some(([, other]) => other !== code?.[1]);
  return hasOther ? { fault: ['secondPuzzle'], line } : code && ourCode(code[1], line);
};

const solverLink: IdForm = (text, line) => {
  const board = readSolverLink(text);
  if (board === 'damaged') return { fault: ['damagedLink'], line };
  return board && { form: 'json', game: board.game, content: { fields: board }, line };
};

const dailyLink: IdForm = (text, line) => {
  const daily = findDailyLink(text);
  if (daily === null) return null;
  const fault: Fault = daily === 'damaged' ? ['damagedLink'] : ['dailyLink', daily.game, daily.date];
  return { fault, line };
};

const puzzlinkUrl: IdForm = (text, line) => {
  const file = /[?&](pzprv3[.\d]{0,3}\/.*)/.exec(text)?.[1];
  if (file) return { form: 'pzpr', game: 'suguru', content: file.split('/'), line };
  const content = /\?(?:type=\w+&)?([a-z_]{2,30}\/\S*)/.exec(text)?.[1];
  return content ? { form: 'puzzlink', game: 'suguru', content, line } : null;
};

/** An ID of Unruly or Seismic, which are both written for Simon Tatham's collection. */
export const tathamId: IdForm = (text, line) => {
  const content = /(?:^|\.html#)(\d{1,9}x\d{1,9}[a-zA-Z]{0,4}[:#]\S+)$/.exec(text)?.[1];
  if (content === undefined) return null;
  // Both programs start with the size, but only Seismic has a `T` after it, or a comma.
  return /^[\dx]+T|,/.test(content)
    ? { form: 'seismic', game: 'suguru', content, line }
    : { form: 'unruly', game: 'takuzu', content, line };
};

const bareId: IdForm = (text, line) =>
  /^[TS]\d\S*$/.test(text) ? ourCode(text, line) : tathamId(text, line);

/** A code or an ID in a row of a list or a table, as in `3. CODE` or `CODE,easy`. */
const idAmongFields: IdForm = (text, line) => {
  const [first, second] = [...text.matchAll(ID_FIELD)].map(([, id]) => id);
  if (second !== undefined) return { fault: ['secondPuzzle'], line };
  return first === undefined ? null : bareId(first, line);
};

const ID_FORMS = [penpaLink, codeLink, solverLink, dailyLink, puzzlinkUrl, idAmongFields, bareId];

/** The ID on a line, which may stand in quotes or be followed by a spreadsheet's empty fields. */
export function idOn({ line, text: whole }: TextLine): Found | null {
  // Most lines are rows of cells, which have none of these characters.
  if (whole.length > LONGEST_ID || !/[TS:#?/%]/.test(whole)) return null;
  const text = unescapeUrl(whole.trim()).replace(/^["'<`]|["'>`]?[,;]{0,50}$/g, '');
  for (const form of ID_FORMS) {
    const found = form(text, line);
    if (found) return found;
  }
  return null;
}

/** Whether a line with an ID could also be a grid's title: it has a daily's link, or words around a code. */
export function mayBeTitle(text: string): boolean {
  const words = text.replace(ID_FIELD, '');
  return findDailyLink(text) !== null || (words !== text && !text.includes('://') && isProse(words));
}

/** Recognises a text that consists of an ID, apart from any title. */
export function findId({ lines }: CleanedText): Found | null {
  const ids: Found[] = [];
  for (const line of lines) {
    const id = idOn(line);
    if (id) ids.push(id);
    else if (line.text.trim() !== '' && !isProse(line.text)) return null;
  }
  return ids.length > 1 ? { fault: ['secondPuzzle'], line: ids[1].line } : (ids[0] ?? null);
}
