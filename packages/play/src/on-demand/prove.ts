// The files in this folder need the solvers and counters, so the rest of the package never imports them statically.
// Importing all of @puzzles/games on demand would download its generators and readers along with `prove`.
export { prove } from '@puzzles/games';
