import type { Book } from './book';
import type { BookPlan } from './layout/plan';
import { readBook, type BookSettings } from './settings';

/** Checks a book and plans its pages. The layout and its fonts are large, so they are loaded only now. */
export async function prepare(book: Book): Promise<{ settings: BookSettings; plan: BookPlan }> {
  const settings = readBook(book);
  const { planBook } = await import('./layout/plan');
  return { settings, plan: await planBook(settings) };
}

/** Refuses what `createBook` would for its options, texts and layout. Blank puzzles of the right size will do. */
export async function checkLayout(book: Book): Promise<void> {
  await prepare(book);
}
