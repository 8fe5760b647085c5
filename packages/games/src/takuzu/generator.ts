// Importing the whole core on demand would download its solver and readers along with these.
export { daily, generate } from '@puzzles/takuzu-core';
