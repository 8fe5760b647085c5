// The generator that also takes `regions`. No game needs that, so it loads apart from generator.ts.
export { daily, generate } from '@puzzles/suguru-core';
