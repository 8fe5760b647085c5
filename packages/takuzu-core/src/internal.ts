// For games, hints and play. It is not promised, so any release may change it.
export { StepPicker } from './steps/picker';
export { shareOf } from './rules';
export { extraRules } from './signs';
export { unfinishableLineIn } from './steps/unfinishable';
