export { PuzzleError, type GameName, type PuzzleErrorCode, type Seed, type Symbols } from '@puzzles/grid';
export type { Placement } from '@puzzles/hints/lazy';

export { practiceTechniques, type PracticeTechnique } from './techniques';
export { decodeExercise, encodeExercise, type Exercise } from './exercise';
export { findExercise, storedExercises } from './find';
export { ExerciseQueue, type QueueOptions } from './queue';
export { ExerciseSession } from './session';

export { judge, showAnswer, type Feedback, type ShownAnswer } from './feedback';
export { loadPracticeWording, type PracticeWording } from './wording';

export { firstGame, type FirstGame, type GuidedMove } from './first-game';
export { FirstGameSession } from './first-game-session';
export { workedExample, type ExampleFrame, type WorkedExample } from './worked-example';
export { signPatterns, type SignPattern } from './takuzu/sign-patterns';
