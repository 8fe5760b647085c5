// For @puzzles/games and @puzzles/hints, which depend on this package's exact version. Any release may change it.
export { dailyGrown, generateGrown } from './generate/grown';
export { changeNotes } from './rules';
export { StepPicker, type Picked } from './steps/picker';
