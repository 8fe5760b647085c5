import { readFile } from 'node:fs/promises';
import { readBoards } from '../../../packages/print/src/testing/read-boards';
import { readPdf, wordsOf } from '../../../packages/print/src/testing/read-pdf';

/** The file that a click on this button hands over. */
export async function downloadBy(button) {
  const [download] = await Promise.all([button.page().waitForEvent('download'), button.click()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** The pages of a PDF as an independent reader finds them. */
export async function pagesOf({ bytes }) {
  return (await readPdf(bytes)).map((page) => ({ ...page, words: wordsOf(page), boards: readBoards(page) }));
}

/** A grid as `pagesOf` reports it. */
export const printed = (grid, characters = '0123456789') =>
  grid.map((value) => (value === null ? null : characters[value]));
