import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';

function dealOf(core, source) {
  const puzzle = typeof source === 'string' ? core.parse(source) : source;
  return { puzzle, solution: core.countSolutions(puzzle).solutions[0], level: core.grade(puzzle) };
}

/** Its first row is solved as 1 1 0 1 0 0. */
export const TAKUZU = dealOf(
  takuzu,
  `. . . . 0 .
   0 0 . 1 . .
   1 . 1 . . .
   . . . . 1 .
   1 . . . . .
   . . 1 . . .`,
);

/** A medium 6×6 with seven signs. Its second row is solved as 0 0 1 0 1 1, with a × between C2 and D2. */
export const WITH_SIGNS = dealOf(takuzu, takuzu.decode('T22DAPwuG1fgaGed6Rqya3A0jNF'));

/** An easy 5×5 with the extra disc. Its first row has rings in B1 and D1. */
export const WITH_EXTRA_DISC = dealOf(takuzu, takuzu.decode('T2SLCUlWz9GC7Inj4zN2'));

/** An easy 5×5 with both rules. */
export const WITH_BOTH = dealOf(takuzu, takuzu.decode('T21rnotLNBtEYm6zOiQ04'));

/** Its first rows are solved as 2 1 2 1 2 and 3 4 3 5 3. */
export const SUGURU = dealOf(
  suguru,
  `+---+---+---+---+---+
   | 2   . | . | .   . |
   +   +---+   +---+---+
   | . | .   .   . | . |
   +---+---+   +---+   +
   | 2   . | . | .   4 |
   +   +   +---+   +   +
   | .   .   . | .   . |
   +---+---+---+---+---+
   | .   2   .   .   3 |
   +---+---+---+---+---+`,
);

const CORES = { takuzu, suguru };

/** The real engines, with seeds that count up. `made` lists what was asked for. */
export function testDealer(firstSeed = 0) {
  const made = [];
  return {
    made,
    async generate(game, { size, level, largerRegions, signs, seed = firstSeed + made.length }) {
      made.push({ size, level });
      return CORES[game].generate({
        size,
        level,
        seed,
        ...(game === 'suguru' && { largerRegions }),
        ...(signs && { signs }),
      });
    },
    daily: async (game, date) => CORES[game].daily(date),
    prove: async (puzzle) => dealOf(CORES[puzzle.game], structuredClone(puzzle)),
  };
}

/** A cell's number from its name, such as `B2`. */
export function at(session, name) {
  return (Number(name.slice(1)) - 1) * session.puzzle.width + name.charCodeAt(0) - 65;
}

export function put(session, name, value, asNote = false) {
  session.select(at(session, name));
  session.enter(value, asNote);
}

/** Fills that many empty cells rightly, or all of them. */
export function fill(session, count = Infinity) {
  const empty = [...session.board.grid.keys()].filter((cell) => session.board.grid[cell] === null);
  for (const cell of empty.slice(0, count)) {
    session.select(cell);
    session.enter(session.solution[cell]);
  }
}
