// Other programs' files, which say on their first line what they are.
import { quote } from '../checks/error';
import type { Found } from './found';
import { tathamId } from './ids';
import type { CleanedText } from './lines';

const TATHAM_SAVE = /^SAVEFILE:\d+:/;
const PZPR_FILE = /^pzprv3[.\d]*\s*$/;

/** Whether a line is the first of a saved game or of a file of puzz.link's editor. */
export function opensDocument(text: string): boolean {
  return TATHAM_SAVE.test(text) || PZPR_FILE.test(text);
}

/** Whether a line starts with a tag. */
export function isMarkup(text: string): boolean {
  return /^\s*<(\?xml|!|\/?[a-z][\w:.-]*(\s|\/?>|$))/i.test(text);
}

/** Recognises XML and HTML, which are not read: every program that writes them has tags of its own. */
export function findMarkup({ lines }: CleanedText): Found | null {
  if (!isMarkup(lines[0].text)) return null;
  const isHtml = lines.some(({ text }) => /<(html|table|div)\b/i.test(text));
  const tagged = lines.filter(({ text }) => /[<>]/.test(text));
  if (tagged.length * 2 <= lines.length) return null;
  return { fault: ['formNotRead', isHtml ? 'HTML' : 'XML'], line: lines[0].line };
}

/** Recognises a game saved by Simon Tatham's collection, and gives the ID of its puzzle without the moves. */
export function findTathamSave({ lines }: CleanedText): Found | null {
  if (!TATHAM_SAVE.test(lines[0].text)) return null;
  const [game, size, cells] = ['GAME', 'CPARAMS', 'DESC'].map((key) => {
    const entry = lines.find(({ text }) => text.split(':', 1)[0].trim() === key);
    return entry && { line: entry.line, value: entry.text.replace(/^[^:]*:\d*:/, '').trim() };
  });
  if (game && game.value !== 'Unruly' && game.value !== 'Seismic') {
    return { fault: ['otherPuzzle', quote(game.value)], line: game.line };
  }
  const id = game && size && cells && tathamId(`${size.value}:${cells.value}`, cells.line);
  const detail = 'This saved game is cut short: it needs the lines GAME, CPARAMS and DESC.';
  return id ?? { fault: ['damagedId', game?.value ?? 'Unruly', detail], line: lines[0].line };
}

/** Recognises a file of puzz.link's editor. */
export function findPzprFile({ lines }: CleanedText): Found | null {
  if (!PZPR_FILE.test(lines[0].text)) return null;
  return { form: 'pzpr', game: 'suguru', content: lines.map(({ text }) => text), line: lines[0].line };
}
