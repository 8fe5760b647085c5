import type { Session } from '@puzzles/play';

/** What the page around a game can do for it. A button whose part is missing is left out. */
export interface HostPage {
  /** The link that Share copies. */
  shareUrl?: (session: Session) => string;
  print?: (session: Session) => Promise<void>;
  guideUrl?: (technique: string) => string;
  practiceUrl?: (technique: string) => string;
  /** Goes from a daily or a shared puzzle back to the player's own game. */
  leave?: () => void;
  /** Makes room for focus mode, until the function returned is called. */
  focusModeBegins?: () => (() => void) | undefined;
}
