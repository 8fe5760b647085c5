import { prove, PuzzleError } from '@puzzles/games';
import { expect, test, vi } from 'vitest';
import { refusedAs } from '../../../grid/src/testing/refusal';
import { proveEntry } from './entry';
import { takuzuPack } from '../testing/samples';

vi.mock('@puzzles/games', async (original) => ({ ...(await original()), prove: vi.fn() }));

test('a puzzle that cannot be proved in time is refused by its place', () => {
  prove.mockImplementation(() => {
    throw new PuzzleError('GAVE_UP', 'The work ran out.');
  });
  expect(() => proveEntry(takuzuPack(1)[0].puzzle, 3)).toThrow(
    refusedAs('GAVE_UP', 'Puzzle 3: The work ran out.'),
  );
});
