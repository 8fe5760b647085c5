import type * as panels from './on-demand/panels';

/** The panels and dialogs of a game. */
export type Panels = typeof panels;

/** Downloads them. This is not in a component, because the classic script's build looks for `import()` in modules only. */
export function loadPanels(): Promise<Panels> {
  return import('./on-demand/panels');
}
