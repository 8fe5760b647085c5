// For @puzzles/hints, which depends on this package's exact version. Any release may change it.
export { StepPicker } from './steps/picker';
