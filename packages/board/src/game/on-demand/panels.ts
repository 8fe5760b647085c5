// What a game shows only once the player has begun. A page does not download it before its first puzzle.
export { explain, loadWording } from '@puzzles/hints/lazy';
export { clueMarks, nudgeMarks } from '../../grid/marks';
export { readingOf } from '../../grid/reading';
export { default as CopyDialog } from '../CopyDialog.svelte';
export { default as HintPanel } from '../HintPanel.svelte';
export { default as MoreDialog } from '../MoreDialog.svelte';
export { default as WinPanel } from '../WinPanel.svelte';
export { default as WinTechniques } from '../WinTechniques.svelte';
