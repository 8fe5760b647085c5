import type { Sign } from '@puzzles/games';
import type { Locale, Stars, Symbols } from '@puzzles/grid';
import type { Progress, Session, Table } from '@puzzles/play';
import type { Messages } from '../messages';
import type { HintState } from './hint-state.svelte';

/** What the page around a game can do for it. A button is left out if its function is missing. */
export interface HostPage {
  /** The link to the puzzle. */
  shareUrl?: (session: Session) => string;
  /** The link under a shared result. */
  resultUrl?: (session: Session) => string | undefined;
  /** The link to the position, with its notes. */
  positionUrl?: (session: Session) => string;
  /** The solver, at the position. */
  solverUrl?: (session: Session) => string;
  print?: (session: Session) => Promise<void>;
  /** Where a technique is explained. */
  guideUrl?: (technique: string, signs?: readonly Sign[]) => string;
  /** Where a technique can be practised. */
  practiceUrl?: (technique: string) => string;
  /** Where a first game is taught, if the player is new to this one. */
  lessonUrl?: () => string | undefined;
  /** Goes from a daily or a shared puzzle to an unsolved game of the player's own. */
  leave?: () => void;
  /** Goes on after the win of a daily or a shared puzzle. */
  next?: () => void;
  /** Has Back call `close`, which closes focus mode and any dialog, until the function returned is called. */
  closeOnBack?: (close: () => void) => () => void;
  /** Called when focus mode begins, with a function that ends it. The function returned is called when it ends. */
  focusModeBegins?: (end: () => void) => (() => void) | undefined;
  /** Whether a swipe over the board scrolls the page, as a reader expects in the middle of an article. */
  scrollsPage?: boolean;
  /** The name of the publisher's own daily. Its puzzles go by their dates, and show no number. */
  series?: string;
  /** The stars that the page has asked for. They are shown in place of the level, which several stars share. */
  stars?: Stars;
  /** Takuzu's pieces, which the player then cannot change. */
  symbols?: Symbols;
  /** Whether the page decides the kind of the player's own puzzles, so that there is no size or level to choose. */
  fixesKind?: boolean;
}

/** A short message, shown in the line at the foot of the game. */
export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

/** What is open around the board. None of it is part of the game or is saved. */
export class UiState {
  notice: Notice | null = $state.raw(null);
  focusMode = $state.raw(false);
  moreOpen = $state.raw(false);
  replaying = $state.raw(false);
  /** A text for the player to copy, when the browser does not let us write to the clipboard. */
  textToCopy: string | null = $state.raw(null);
  /** Raised to make a large board pan to its cursor, even if that has not moved. */
  cursorRequests = $state.raw(0);

  /** Closes focus mode and any dialog. */
  readonly closeOverlays = (): void => {
    this.focusMode = this.moreOpen = false;
    this.textToCopy = null;
  };
}

/**
 * What `Game` hands to each of its parts. The table, session and progress change in place, which Svelte
 * cannot see, so read them through the context to stay up to date. Each field is followed by itself, which
 * keeps a move from redrawing the parts that do not show the session.
 */
export interface GameContext {
  table: Table;
  session: Session | null;
  progress: Progress;
  hintState: HintState | null;
  ui: UiState;
  host: HostPage;
  locale: Locale;
  messages: Messages;
}
