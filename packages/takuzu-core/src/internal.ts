// For @puzzles/games and @puzzles/hints, which depend on this package's exact version. Any release may change it.
export { StepPicker } from './steps/picker';
export { lineOfSign, shareOf } from './rules';
export { extraRules, suitsExtraDisc } from './signs';
export { unfinishableLineIn } from './steps/unfinishable';
