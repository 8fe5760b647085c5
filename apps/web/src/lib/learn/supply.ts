import type { Seed } from '@puzzles/grid';
import { Random } from '@puzzles/grid/internal';
import { readDiagram, type Diagram } from './diagram';
import { SYMMETRIES, transform } from './symmetry';

const PREPARED = 2;
/** After this many searches in a row that found nothing, the battery gets a rest until the next position. */
const MOST_MISSES = 4;

/**
 * Positions for one technique, always at once: a fresh one prepared ahead, or else a stored one,
 * turned and mirrored. `search` answers with a written diagram, or `null` if it found none.
 */
export class Supply {
  private readonly random: Random;
  private readonly prepared: string[] = [];
  private unseen: string[] = [];
  private searching = false;

  constructor(
    private readonly stock: readonly string[],
    private readonly search: (seed: Seed) => Promise<string | null>,
    seed: Seed,
  ) {
    this.random = new Random(seed);
  }

  next(): Diagram {
    const fresh = this.prepared.shift();
    void this.prepare();
    if (fresh) return readDiagram(fresh);
    if (this.unseen.length === 0) this.unseen = this.random.shuffle([...this.stock]);
    return transform(readDiagram(this.unseen.splice(0, 1)[0]), this.random.below(SYMMETRIES));
  }

  private async prepare(): Promise<void> {
    if (this.searching) return;
    this.searching = true;
    for (let misses = 0; this.prepared.length < PREPARED && misses < MOST_MISSES;) {
      const found = await this.search(this.random.bits());
      if (found) this.prepared.push(found);
      misses = found ? 0 : misses + 1;
    }
    this.searching = false;
  }
}
