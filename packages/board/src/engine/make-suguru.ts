export { daily, generate } from '@puzzles/suguru-core';
