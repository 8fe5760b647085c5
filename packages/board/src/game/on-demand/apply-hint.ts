// Importing all of @puzzles/hints/lazy on demand would download its solvers along with this.
export { applyHint } from '@puzzles/hints/lazy';
