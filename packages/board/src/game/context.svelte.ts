import type { Progress, Session, Table } from '@puzzles/play';
import type { Messages } from '../messages';
import type { HintState } from './hint-state.svelte';

/** What the page around a game can do for it. A button is left out if its function is missing. */
export interface HostPage {
  /** The link that Share copies. */
  shareUrl?: (session: Session) => string;
  print?: (session: Session) => Promise<void>;
  /** Where a technique is explained. */
  guideUrl?: (technique: string) => string;
  /** Where a technique can be practised. */
  practiceUrl?: (technique: string) => string;
  /** Goes from a daily or a shared puzzle back to the player's own game. */
  leave?: () => void;
  /** Called when focus mode begins. The function returned is called when it ends. */
  focusModeBegins?: () => (() => void) | undefined;
}

/** A short message at the foot of the game. */
export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
  /** A link for the player to copy, when the browser does not let us write to the clipboard. */
  link?: string;
}

/** What is open around the board. None of it is part of the game or is saved. */
export class UiState {
  notice: Notice | null = $state.raw(null);
  focusMode = $state(false);
  moreOpen = $state(false);
}

/**
 * What `Game` hands to each of its parts. The table, session and progress change in place, which Svelte
 * cannot see, so `Game` makes a new context at every change. Read through the context to stay up to date.
 */
export interface GameContext {
  table: Table;
  session: Session | null;
  progress: Progress;
  hintState: HintState | null;
  ui: UiState;
  host: HostPage;
  messages: Messages;
}
