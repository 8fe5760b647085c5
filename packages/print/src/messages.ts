import type { Level } from '@puzzles/grid';

/** Every word that a PDF prints. The translations are model-written. */
export interface Messages {
  takuzu: {
    name: string;
    fill(disc: string, ring: string): string;
    triples: string;
    balance: string;
    oddLines: string;
    extraDisc(disc: string, ring: string): string;
    /** In place of `balance`, if every line has the extra disc. */
    extraDiscOnly(disc: string, ring: string): string;
    extraDiscRemark(disc: string, ring: string): string;
    distinctLines: string;
    linesMayRepeat: string;
    /** After the rules, if some of the puzzles depart from them. */
    exceptions: string;
  };
  /** Some languages call both a piece and a sign by one word. Those also reword the rules that mention pieces. */
  withSigns: { name: string; signs: string } & Partial<
    Pick<Messages['takuzu'], 'triples' | 'balance' | 'oddLines'>
  >;
  suguru: { name: string; regions: string; touching: string };
  levels: Record<Level, string>;
  /** In place of the level, for a puzzle of seven stars. */
  master: string;
  number(puzzleNumber: number): string;
  solution: string;
  solutions: string;
  playOnline: string;
}
