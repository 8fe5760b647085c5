import type { AnyPuzzle } from '@puzzles/play';
import * as suguru from '@puzzles/suguru-core';
import * as takuzu from '@puzzles/takuzu-core';
import type { Recipe } from './recipe';

function draw({ game, size, level, largerRegions }: Recipe, seed: string): AnyPuzzle {
  const options = { size, level, seed };
  return (game === 'takuzu' ? takuzu.generate(options) : suguru.generate({ ...options, largerRegions }))
    .puzzle;
}

/** The puzzles of the latest recipe, kept so that a change of layout or count makes none of them again. */
export class Series {
  private identity = '';
  private draws = 0;
  private readonly puzzles = new Map<string, AnyPuzzle>();

  /** The recipe's first puzzles, all different. */
  take(recipe: Recipe, count: number, onDealt?: (dealt: number) => void): AnyPuzzle[] {
    const identity = JSON.stringify({ ...recipe, count: null });
    if (identity !== this.identity) {
      this.identity = identity;
      this.draws = 0;
      this.puzzles.clear();
    }
    while (this.puzzles.size < count) {
      const puzzle = draw(recipe, `${recipe.seed}/${this.draws++}`);
      this.puzzles.set(JSON.stringify(puzzle), puzzle);
      onDealt?.(this.puzzles.size);
    }
    return [...this.puzzles.values()].slice(0, count);
  }
}
