import type { Session } from '@puzzles/play';
import type { Engine } from '../engine/engine';
import { reactive } from '../reactive.svelte';
import { UiState, type GameContext } from './context.svelte';
import { HintState } from './hint-state.svelte';

type GameSource = Pick<GameContext, 'table' | 'progress' | 'host' | 'locale' | 'messages'> & {
  engine: Engine;
};

/** Whether one game can take another's place with no change in the layout of the screen. */
function sameLayout(before: Session | null, after: Session | null): boolean {
  const isRunning = (session: Session | null): session is Session =>
    session !== null && !session.solved && !session.attempt.paused;
  return isRunning(before) && isRunning(after) && before.puzzle.width === after.puzzle.width;
}

/**
 * Makes a game's contexts. Both always give what is current, but after a move or a new puzzle the controls are
 * redrawn one frame after the board, where the player is looking. Call it while a component starts.
 */
export function followGame(source: () => GameSource): Record<'forBoard' | 'forControls', GameContext> {
  const { table, progress, engine, host, locale, messages } = $derived(source());
  const liveProgress = reactive(() => progress);
  const ui = new UiState();

  function contextOf(canWait: (event: string, shown: Session | null) => boolean): GameContext {
    const liveTable = reactive(
      () => table,
      (event) => canWait(event, session),
    );
    const session: Session | null = $derived(liveTable().session);
    const liveSession = reactive(
      () => session,
      (event) => canWait(event, session),
    );
    return {
      get table() {
        // A table also answers from the saved games.
        liveProgress();
        return liveTable();
      },
      get session() {
        liveSession();
        return table.session;
      },
      get progress() {
        return liveProgress();
      },
      get hintState() {
        return hintState;
      },
      ui,
      get host() {
        return host;
      },
      get locale() {
        return locale;
      },
      get messages() {
        return messages;
      },
    };
  }

  const forBoard = contextOf(() => false);
  const { session } = $derived(forBoard);
  const hintState: HintState | null = $derived(session && new HintState(session, engine, progress));
  // While the table is busy, the only change to its game is that the clock stops.
  const forControls = contextOf(
    (event, shown) =>
      (event === 'move' || event === 'opened' || (event === 'state' && table.busy)) &&
      sameLayout(shown, table.session),
  );
  return { forBoard, forControls };
}
