// For @puzzles/games and @puzzles/hints, which depend on this package's exact version. Any release may change it.
export { StepPicker } from './steps/picker';
export { shareOf } from './rules';
export { extraRules } from './signs';
export { unfinishableLineIn } from './steps/unfinishable';
