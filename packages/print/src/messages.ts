import type { Level } from '@puzzles/grid';

/** Every word that a PDF prints. The translations are model-written. */
export interface Messages {
  takuzu: {
    name: string;
    fill(disc: string, ring: string): string;
    triples: string;
    balance: string;
    oddLines: string;
    distinctLines: string;
    linesMayRepeat: string;
  };
  suguru: { name: string; regions: string; touching: string };
  levels: Record<Level, string>;
  /** In place of the level, for a puzzle of seven stars. */
  master: string;
  number(puzzleNumber: number): string;
  solution: string;
  solutions: string;
  playOnline: string;
}
