import { unprintableMessage } from '../print/unprintable';
import { MAX_BOOK_PUZZLES, MAX_CHAPTERS } from './limits';
import type { Wording } from './messages';
import { readPlace, type Refusal } from './refusal';

/** What is wrong, in the page's language, to stand at the field. */
export function refusalText({ place, fault, code }: Refusal, { locale, words, book }: Wording): string {
  const { faults } = book;
  const { item } = readPlace(place);
  const which = item === null ? '' : `${faults.which(item + 1)} `;
  switch (fault.kind) {
    case 'missing':
      return place === 'title' ? faults.noTitle : faults.missing;
    case 'value':
      return place === 'trim' ? faults.trim : faults.value;
    case 'too-many':
      return faults.tooMany(MAX_BOOK_PUZZLES, MAX_CHAPTERS);
    case 'too-long':
      return code === 'TOO_LARGE' && !/title|author|imprint/.test(readPlace(place).field)
        ? faults.largeFile
        : faults.tooLong;
    case 'exhausted':
      return words.outcomes.exhausted;
    case 'puzzle':
      return which + (code === 'NOT_UNIQUE' || code === 'GAVE_UP' ? faults.improper : faults.unreadable);
    case 'repeat':
      return which + faults.repeat((readPlace(fault.first).chapter ?? 0) + 1);
    case 'unprintable':
      return unprintableMessage(fault.character, words);
    case 'cells': {
      const advice = fault.perPage || fault.trim ? faults.wouldFit : words.smallerSize;
      return `${faults.cells(fault.millimetres.toLocaleString(locale))} ${advice}`;
    }
    default:
      return faults[fault.kind];
  }
}

/** Why a book file was not opened, with the place in it. */
export function bookFileRefusalText(name: string, refusal: Refusal, wording: Wording): string {
  const { book, locale } = wording;
  const { place, line, fault, message } = refusal;
  // The library's own message says more, such as which name was probably meant, but only in English.
  if (locale === 'en' && fault.kind !== 'too-many') return `${book.notOpened(name)} ${message}`;
  const where = [place, line && book.line(line)].filter(Boolean).join(', ');
  return `${book.notOpened(name)} ${where && book.at(where)} ${refusalText(refusal, wording)}`;
}

/** Why a file of puzzles was not taken, with its name and line. */
export function puzzleFileRefusalText(refusal: Refusal, wording: Wording): string {
  const { book } = wording;
  const where = [refusal.place, refusal.line && book.line(refusal.line)].filter(Boolean).join(', ');
  return `${book.at(where)} ${refusalText({ ...refusal, place: '' }, wording)}`;
}
