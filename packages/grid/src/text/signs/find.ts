// Recognises a Takuzu with signs, so that no reader of plain grids can take it and lose them.
import type { Found } from '../found';
import type { CleanedText } from '../lines';
import { isProse } from '../prose';
import { isSureSignList } from './lists';

/** An `=` or `≠` between two cells of a row. */
const SIGN_IN_ROW = /(^|[\s|,;])[^\s=|,;] ?[=≠] ?[^\s=|,;]($|[\s|,;=x×])|[,;\t][=≠][,;\t]|[01.][=≠][01.]/u;

/** Whether a line surely has signs between its cells, or is the line of signs between two rows. */
export function hasDrawnSigns(text: string): boolean {
  if (text.length > 400 || !/[=≠x×]/.test(text) || isProse(text)) return false;
  if (SIGN_IN_ROW.test(text) || /^[\s|x×-]*[=≠]([\s|x×-]+[=≠])*[\s|x×-]*$/.test(text)) return true;
  // An `x` may also be a cell. As a sign, it stands in the middle of the wide gap between two cells.
  return /[01.] {3}[01.]/.test(text) && /[01.] [x×] [01.]/.test(text);
}

/** Recognises a text that surely has signs. The Takuzu reader also looks for less certain ones in any grid. */
export function findSigns(cleaned: CleanedText): Found | null {
  const { lines } = cleaned;
  const isWide = lines.some(({ text }) => /^\s*[01.]( {3}[01.]){3}/.test(text));
  const signed = lines.find(
    ({ text }) => isSureSignList(text) || hasDrawnSigns(text) || (isWide && /^ *[x×] *$/.test(text)),
  );
  return signed ? { form: 'signs', game: 'takuzu', content: cleaned, line: signed.line } : null;
}
