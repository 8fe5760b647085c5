import type { Book } from './book';
import type { BookPlan } from './layout/plan';
import { settingsOf, type BookSettings } from './settings';

/**
 * Checks a book and plans its pages. This refuses all that `createBook` would, except an improper or repeated puzzle,
 * so blank boards of the right size will do.
 */
export async function prepareBook(book: Book): Promise<{ settings: BookSettings; plan: BookPlan }> {
  const settings = settingsOf(book);
  // The layout and its fonts are large, so they are loaded only now.
  const { planBook } = await import('./layout/plan');
  return { settings, plan: await planBook(settings) };
}
