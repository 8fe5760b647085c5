// The components that the site is built from. They may change in any release; the custom elements are stable.
export { afterFrame } from './after-frame';
export { dailyNotice, followDate, movesOnAtMidnight, watchToday } from './daily.svelte';
export { codeIn } from './element/attributes';
export { Engine } from './engine/engine';
export { startWorker } from './engine/start-worker';
export { FocusModeEntry } from './focus-mode-entry';
export type { HostPage, Notice } from './game/context.svelte';
export { default as Game } from './game/Game.svelte';
export { default as GridView } from './grid/GridView.svelte';
export { default as Keypad } from './grid/Keypad.svelte';
export { default as KeypadView } from './grid/KeypadView.svelte';
export { clueMarks, nudgeMarks, type Mark, type Marks } from './grid/marks';
export { keepInView } from './grid/measure';
export { default as PlayGrid } from './grid/PlayGrid.svelte';
export { cellOf } from './grid/pointer';
export { ignoreDoubleTaps } from './input/double-tap';
export { keysToBoard } from './input/keys-to-board';
export { LEVEL_NAMES, type LevelName } from './level-names';
export {
  formatDate,
  loadBasicLanguage,
  loadLanguage,
  type BasicLanguage,
  type Language,
  type Messages,
} from './messages';
export { followStorage } from './page-events';
export { untilNextMove } from './page-notice.svelte';
export { traitsOf } from './per-game';
export { reactive } from './reactive.svelte';
export { default as Dialog } from './ui/Dialog.svelte';
export { default as Icon } from './ui/Icon.svelte';
export { default as Prose } from './ui/Prose.svelte';
export { default as Select } from './ui/Select.svelte';
export { default as StarRating } from './ui/StarRating.svelte';
export { default as StorageWarnings } from './ui/StorageWarnings.svelte';
export { default as Switch } from './ui/Switch.svelte';
export { default as Toast } from './ui/Toast.svelte';
