import type { Table } from '@puzzles/play';
import { untrack } from 'svelte';
import type { Messages } from '../messages';
import type { GameContext, Notice } from './context.svelte';
import { useTool } from './tools';

/** How long a notice without a button stays, in milliseconds. One with a button stays until the next move. */
const READING_TIME = 5000;
/** How long a full board must stay wrong before the game says so. The player may be tapping through to another piece. */
const FULL_BOARD_DELAY = 800;

/** The notice for a game that has just opened: the way to the game that it replaced, or to another attempt. */
function openingNotice(table: Table, { notices }: Messages): Notice | null {
  if (table.canTakeBack)
    return { text: notices.replaced, action: { label: notices.takeBack, run: () => void table.takeBack() } };
  const switchAttempt = { label: notices.switchAttempt, run: (): void => void table.switchAttempt() };
  const action = table.hasOtherAttempt ? switchAttempt : undefined;
  if (table.isFromPosition) return { text: notices.fromPosition, action };
  return action ? { text: notices.otherAttempt, action } : null;
}

/** Opens the notices that no button asks for, and closes every notice when its time has come. Call it while a component starts. */
export function manageNotices(context: () => GameContext): void {
  const { table, session, ui, messages } = $derived(context());
  const wrongFullBoard = $derived.by(() => {
    const playing = context().session;
    return playing?.full && !playing.solved && !playing.attempt.paused ? playing.board : null;
  });

  $effect.pre(() => {
    ui.notice = session && untrack(() => openingNotice(table, messages));
    return session?.subscribe((event) => event === 'move' && (ui.notice = null));
  });

  $effect(() => {
    if (!ui.notice || ui.notice.action) return;
    const timer = setTimeout(() => (ui.notice = null), READING_TIME);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!wrongFullBoard) return;
    const timer = setTimeout(() => {
      const action = { label: messages.tools.check, run: (): void => void useTool('check', context()) };
      if (!context().hintState?.clue) ui.notice ??= { text: messages.notices.fullButWrong, action };
    }, FULL_BOARD_DELAY);
    return () => clearTimeout(timer);
  });
}
