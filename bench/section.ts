/** A figure that the project holds itself to. */
export interface Target {
  work: string;
  /** The plain measurement, in words. */
  measured: string;
  /** `null` where it is a ratio to Unruly and Unruly is missing. */
  value: number | null;
  /** Written straight after a figure, so it starts with a space where it needs one. */
  unit: string;
  better: 'lower' | 'higher';
  must: number;
  aim?: number;
}

/** What a section found. */
export interface Findings {
  targets: Target[];
  /** Markdown. */
  tables: string[];
}

/** What every section is given. */
export interface Run {
  /** A count of repetitions, scaled by `--percent`. */
  scaled(full: number): number;
  /** Unruly's command, or `null` without it. */
  unruly: string | null;
  /** U, the unit of most targets: Unruly's mean milliseconds for a 14×14. */
  u: number | null;
}

/** A part of the benchmark that can be run alone. */
export type Section = (run: Run) => Findings | Promise<Findings>;

/** The fields of a target that is a time, measured in U: Unruly's time for a 14×14. */
export function inU({ u }: Run, milliseconds: number): Pick<Target, 'value' | 'unit' | 'better'> {
  return { value: u === null ? null : milliseconds / u, unit: ' U', better: 'lower' };
}

/** The item for which `score` is highest. */
export function worstOf<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((worst, item) => (score(item) > score(worst) ? item : worst));
}
