import type { Progress, Session, Table } from '@puzzles/play';
import type { Messages } from '../messages';
import type { Coach } from './coach.svelte';
import type { HostPage } from './host';

export interface Notice {
  text: string;
  action?: { label: string; run: () => void };
  /** Shown for copying where the clipboard is closed to us. */
  link?: string;
}

/** What is open around the board. None of it is part of the game or is saved. */
export class Desk {
  notice: Notice | null = $state.raw(null);
  focusMode = $state(false);
  moreOpen = $state(false);
}

/** Everything that the parts of a game work with. It is made anew at every change. */
export interface Scene {
  table: Table;
  session: Session | null;
  progress: Progress;
  coach: Coach | null;
  desk: Desk;
  host: HostPage;
  messages: Messages;
}
