import { generate } from '@puzzles/games';

const generated = new Map();

/** Many tests ask for the same puzzles, so each is generated once. A test gets a copy that it may change. */
function sample(options) {
  const key = JSON.stringify(options);
  if (!generated.has(key)) generated.set(key, generate(options));
  return structuredClone(generated.get(key));
}

const pack = (count, options) =>
  Array.from({ length: count }, (_, seed) => sample({ level: 'easy', ...options, seed }));

export const suguruPack = (count, options = { size: 5 }) => pack(count, { game: 'suguru', ...options });
export const takuzuPack = (count, options = { size: 6 }) => pack(count, { game: 'takuzu', ...options });

/** A puzzle whose first row and column are empty, and follow from the signs that join them to the rest. */
export function withSigns({ puzzle, solution }) {
  const { width } = puzzle;
  const signs = solution
    .flatMap((_, cell) => [
      ...(cell % width === 0 ? [[cell, cell + 1]] : []),
      ...(cell > 0 && cell < width ? [[cell, cell + width]] : []),
    ])
    .map((cells) => ({ cells, same: solution[cells[0]] === solution[cells[1]] }));
  const givens = solution.map((value, cell) => (cell < width || cell % width === 0 ? null : value));
  return { ...puzzle, givens, signs, distinctLines: false };
}

export const EXTRA_DISC = {
  game: 'takuzu',
  width: 3,
  height: 3,
  givens: [0, null, null, null, 0, null, null, null, null],
  distinctLines: true,
  extraDisc: true,
};
