// A search that learns a clause from each dead end (CDCL). Without learning, a search of an empty layout solves one
// corner again for each guess in another. It is not a library's, because a seed must keep its puzzle for good.
import { ActivityHeap } from './activity';

/** Twice a variable says that it is true, and the next number that it is false. */
type Literal = number;
/** At least one of these holds. The first two are watched. */
type Clause = Literal[];

/** What is left of a budget. Searches that share one take from it. */
export interface Work {
  left: number;
}

/** The search starts again after this many dead ends, times the next term of 1, 1, 2, 1, 1, 2, 4, … */
const RESTART_UNIT = 64;
/** How many learned clauses are kept at first, and how many more after each clearing. */
const FIRST_KEPT = 2000;
const MORE_KEPT = 200;
/** The work of one guess, where looking at a clause is 1. */
const GUESS_WORK = 8;

/** Finds values for variables, such that each group has a true one and no two rivals are true. */
export class ClauseSearch {
  /** The value that each variable is tried with first. After a success, these are the values found. */
  readonly preferred: Uint8Array;
  readonly order: ActivityHeap;

  private readonly rivals: readonly (readonly number[])[];
  /** For each literal: 1 if it holds, -1 if it fails, and 0 while it is open. */
  private readonly truth: Int8Array;
  private readonly watchers: Clause[][];
  /** For each variable, the clause or the true rival that decided it, or `null` for a guess. */
  private readonly reasons: (Clause | number | null)[];
  /** For each variable, how many guesses stood when it was decided. */
  private readonly depths: Int32Array;
  private readonly marked: Uint8Array;
  private readonly trail: Literal[] = [];
  /** Where in the trail each guess stands. */
  private readonly guesses: number[] = [];
  private followed = 0;
  private learned: { clause: Clause; depths: number }[] = [];
  private mostLearned = FIRST_KEPT;
  private impossible = false;

  constructor(groups: readonly (readonly number[])[], rivals: readonly (readonly number[])[]) {
    const variables = rivals.length;
    this.rivals = rivals;
    this.preferred = new Uint8Array(variables).fill(1);
    this.order = new ActivityHeap(variables);
    this.truth = new Int8Array(2 * variables);
    this.watchers = Array.from({ length: 2 * variables }, () => []);
    this.reasons = rivals.map(() => null);
    this.depths = new Int32Array(variables);
    this.marked = new Uint8Array(variables);
    for (const group of groups) {
      if (group.length > 1) this.watch(group.map((variable) => 2 * variable));
      else if (this.truth[2 * group[0]] === 0) this.assign(2 * group[0], null);
    }
  }

  /** Whether there are such values, with `wanted` true if one is named. `null` if the work ran out. */
  solve(work: Work, wanted?: number): boolean | null {
    for (let run = 1, term = 1; !this.impossible && work.left > 0;) {
      const found = this.run(RESTART_UNIT * term, work, wanted);
      this.undoTo(0);
      if (this.learned.length > this.mostLearned) this.forgetHalf();
      if (found !== null) return found;
      [run, term] = (run & -run) === term ? [run + 1, 1] : [run, 2 * term];
    }
    return this.impossible ? false : null;
  }

  private run(deadEnds: number, work: Work, wanted?: number): boolean | null {
    const { truth, guesses, preferred } = this;
    for (let left = deadEnds; left > 0 && work.left > 0;) {
      const broken = this.follow(work);
      if (broken) {
        this.impossible = guesses.length === 0;
        if (this.impossible) return false;
        this.learn(broken, work);
        left--;
        continue;
      }
      if (wanted !== undefined && truth[2 * wanted] < 0) return false;
      let next = wanted;
      while (next === undefined || truth[2 * next] !== 0) {
        next = this.order.take();
        work.left -= GUESS_WORK;
        if (next !== undefined) continue;
        for (const literal of this.trail) preferred[literal >> 1] = ~literal & 1;
        return true;
      }
      guesses.push(this.trail.length);
      this.assign(next === wanted || preferred[next] ? 2 * next : 2 * next + 1, null);
    }
    return null;
  }

  private watch(clause: Clause): void {
    this.watchers[clause[0]].push(clause);
    this.watchers[clause[1]].push(clause);
  }

  private assign(literal: Literal, reason: Clause | number | null): void {
    this.truth[literal] = 1;
    this.truth[literal ^ 1] = -1;
    this.reasons[literal >> 1] = reason;
    this.depths[literal >> 1] = this.guesses.length;
    this.trail.push(literal);
  }

  private undoTo(depth: number): void {
    const { trail, guesses, truth } = this;
    if (guesses.length <= depth) return;
    this.followed = guesses[depth];
    guesses.length = depth;
    while (trail.length > this.followed) {
      const literal = trail.pop() as Literal;
      truth[literal] = truth[literal ^ 1] = 0;
      this.preferred[literal >> 1] = ~literal & 1;
      this.order.add(literal >> 1);
    }
  }

  /** Decides all that the trail forces. Returns a clause that fails, if it meets one. */
  private follow(work: Work): Clause | null {
    const { trail, truth } = this;
    while (this.followed < trail.length) {
      const literal = trail[this.followed++];
      if ((literal & 1) === 0) {
        const rivals = this.rivals[literal >> 1];
        work.left -= rivals.length;
        for (let i = 0; i < rivals.length; i++) {
          const isFalse = 2 * rivals[i] + 1;
          if (truth[isFalse] < 0) return [literal ^ 1, isFalse];
          if (truth[isFalse] === 0) this.assign(isFalse, literal >> 1);
        }
      }
      work.left -= 1 + this.watchers[literal ^ 1].length;
      const broken = this.moveWatches(literal ^ 1);
      if (broken) return broken;
    }
    return null;
  }

  /** Has each clause that watches a failed literal watch another, or else force its last. */
  private moveWatches(failed: Literal): Clause | null {
    const { truth, watchers } = this;
    const clauses = watchers[failed];
    for (let i = clauses.length - 1; i >= 0; i--) {
      const clause = clauses[i];
      const other = clause[0] ^ clause[1] ^ failed;
      if (truth[other] > 0) continue;
      let open = 2;
      while (open < clause.length && truth[clause[open]] < 0) open++;
      if (open === clause.length) {
        if (truth[other] < 0) return clause;
        this.assign(other, clause);
        continue;
      }
      clause[0] = other;
      clause[1] = clause[open];
      clause[open] = failed;
      watchers[clause[1]].push(clause);
      clauses[i] = clauses[clauses.length - 1];
      clauses.pop();
    }
    return null;
  }

  /** The clause that decided a variable, or `null` for a guess. */
  private reasonOf(variable: number): Clause | null {
    const reason = this.reasons[variable];
    return typeof reason === 'number' ? [2 * reason + 1] : reason;
  }

  /** Traces a failed clause back until one literal of the latest guess is left, which comes first. */
  private causeOf(broken: Clause, work: Work): Clause {
    const { marked, depths, trail } = this;
    const earlier: Literal[] = [];
    const touched: number[] = [];
    let at = trail.length;
    let open = 0;
    for (let clause = broken; ; clause = this.reasonOf(trail[at] >> 1) as Clause) {
      work.left -= clause.length;
      for (const literal of clause) {
        const variable = literal >> 1;
        if (marked[variable] || depths[variable] === 0) continue;
        marked[variable] = 1;
        touched.push(variable);
        this.order.bump(variable);
        if (depths[variable] === this.guesses.length) open++;
        else earlier.push(literal);
      }
      do at--;
      while (!marked[trail[at] >> 1]);
      if (--open === 0) break;
    }
    const followsFromRest = (literal: Literal): boolean =>
      this.reasonOf(literal >> 1)?.every((other) => marked[other >> 1] || depths[other >> 1] === 0) ?? false;
    const needed = earlier.filter((literal) => !followsFromRest(literal));
    for (const variable of touched) marked[variable] = 0;
    work.left -= GUESS_WORK * touched.length;
    return [trail[at] ^ 1, ...needed.sort((a, b) => depths[b >> 1] - depths[a >> 1] || a - b)];
  }

  /** Keeps the cause of a dead end as a clause, and goes back to the guess at which that clause forces a value. */
  private learn(broken: Clause, work: Work): void {
    const clause = this.causeOf(broken, work);
    const depths = clause.map((literal) => this.depths[literal >> 1]);
    this.undoTo(depths[1] ?? 0);
    this.assign(clause[0], clause);
    this.order.age();
    if (clause.length === 1) return;
    this.watch(clause);
    this.learned.push({ clause, depths: new Set(depths).size });
  }

  /** Drops the learned clauses that span most guesses, since they seldom force anything. */
  private forgetHalf(): void {
    const ranked = this.learned.reverse().sort((a, b) => a.depths - b.depths);
    const dropped = new Set(ranked.splice(ranked.length >> 1).map(({ clause }) => clause));
    this.watchers.forEach((clauses, literal) => {
      this.watchers[literal] = clauses.filter((clause) => !dropped.has(clause));
    });
    this.mostLearned += MORE_KEPT;
  }
}
