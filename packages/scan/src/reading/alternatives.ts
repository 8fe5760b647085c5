import { indexOfLeast } from '../statistics';
import type { Question } from './reading';

/** One question answered otherwise than with its likeliest answer. */
export interface Change {
  question: number;
  answer: number;
  cost: number;
}

/** A set of answers, as its changes from the likeliest. */
export interface Alternative {
  changes: readonly Change[];
  cost: number;
}

/** An alternative that has been tried, with the changes that may be added to it, cheapest first. */
interface Branch {
  from: Alternative;
  options: readonly Change[];
  next: number;
  /** How much later than their cost says these options get their turn. */
  delay: number;
  turn: number;
}

/** A change far from a broken rule seldom mends it, so it waits as if it cost this much more. */
const UNAIMED_DELAY = 5;

/** The likeliest answer to each question. */
export function likeliestAnswers(questions: readonly Question[]): number[] {
  return questions.map(({ costs }) => indexOfLeast(costs));
}

/** Every possible change, cheapest first. */
export function changesOf(questions: readonly Question[]): Change[] {
  const likeliest = likeliestAnswers(questions);
  return questions
    .flatMap(({ costs }, question) => costs.map((cost, answer) => ({ question, answer, cost })))
    .filter(({ question, answer, cost }) => answer !== likeliest[question] && cost < Infinity)
    .sort((a, b) => a.cost - b.cost);
}

/** Hands out sets of answers, the cheapest first. Each is one that was tried before, with one more change. */
export class Alternatives {
  /** Sorted so that the last has the next turn. */
  private readonly branches: Branch[] = [];
  private readonly seen = new Set<string>();
  private readonly questions: readonly Question[];
  private readonly changes: readonly Change[];

  constructor(questions: readonly Question[], changes: readonly Change[]) {
    this.questions = questions;
    this.changes = changes;
  }

  /** Lets later alternatives build on this one. Changes to the `suspects`, if there are any, come first. */
  extend(from: Alternative, suspects: readonly number[]): void {
    const aimed = this.changes.filter(({ question }) =>
      this.questions[question].cells.some((cell) => suspects.includes(cell)),
    );
    this.queue({ from, options: aimed, next: 0, delay: 0, turn: 0 });
    const delay = suspects.length > 0 ? UNAIMED_DELAY : 0;
    this.queue({ from, options: this.changes, next: 0, delay, turn: 0 });
  }

  /** The next alternative that costs less than `limit`, which may fall from call to call but never rise. */
  next(limit: number): Alternative | null {
    for (let branch = this.branches.pop(); branch; branch = this.branches.pop()) {
      const { from } = branch;
      const change = branch.options[branch.next++];
      const cost = from.cost + change.cost;
      if (cost >= limit) continue;
      this.queue(branch);
      if (from.changes.some(({ question }) => question === change.question)) continue;
      const changes = [...from.changes, change].sort((a, b) => a.question - b.question);
      const key = changes.map(({ question, answer }) => `${question}:${answer}`).join();
      if (this.seen.has(key)) continue;
      this.seen.add(key);
      return { changes, cost };
    }
    return null;
  }

  private queue(branch: Branch): void {
    if (branch.next >= branch.options.length) return;
    branch.turn = branch.from.cost + branch.options[branch.next].cost + branch.delay;
    let place = this.branches.length;
    while (place > 0 && this.branches[place - 1].turn <= branch.turn) place--;
    this.branches.splice(place, 0, branch);
  }
}
