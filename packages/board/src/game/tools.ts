import type { Session } from '@puzzles/play';
import { ArchiveRestore, ArrowLeftRight, CheckCheck, Ellipsis, Flag, FlagTriangleLeft, Hash } from 'lucide';
import { History, LifeBuoy, Lightbulb, ListOrdered, Maximize, Pencil, Play, Printer, Redo2 } from 'lucide';
import { RotateCcw, Share2, Undo2, WandSparkles, type IconNode } from 'lucide';
import type { Messages } from '../messages';
import { traitsOf } from '../per-game';
import type { GameContext } from './context.svelte';
import { askForHelp, copyPuzzleLink } from './sharing';

/** The name of a button under the board or under More. */
export type ToolId = keyof Messages['tools'];

/** A button: how it looks, when it applies, and what it does. */
interface Tool {
  icon: IconNode;
  /** Its key, for `aria-keyshortcuts`. */
  key?: string;
  /** Whether the button is shown. By default it is. */
  offered?: (context: GameContext) => boolean;
  /** Whether it can be used now. By default, while the game is neither paused nor over. */
  enabled?: (session: Session) => boolean;
  pressed?: (context: GameContext) => boolean;
  /** Where it leads, if it is a link. */
  href?: (session: Session, context: GameContext) => string | undefined;
  run: (session: Session, context: GameContext) => void | Promise<void>;
}

const always = (): boolean => true;
const hasKeypad = ({ table }: GameContext): boolean => !traitsOf(table.game).paints;
const playing = (session: Session): boolean => !session.solved && !session.attempt.paused;

/** Marks the errors and says how many there are. Each press puts the cursor on the next, so that a large board pans to it. */
function check(session: Session, { ui, messages }: GameContext): void {
  session.check();
  const { shownFaults, puzzle, cursor } = session;
  const entries = [...shownFaults].filter(([cell]) => puzzle.givens[cell] === null);
  const cells = entries
    .filter(([, faults]) => faults.some((fault) => fault !== 'clash'))
    .map(([cell]) => cell)
    .sort((a, b) => a - b);
  if (cells.length > 0) {
    session.select(cells.find((cell) => cell > cursor) ?? cells[0]);
    ui.cursorRequests++;
  }
  ui.notice = { text: traitsOf(puzzle.game).checkReport([...shownFaults.values()].flat(), messages) };
}

/** Every button of a game. */
export const TOOLS: Readonly<Record<ToolId, Tool>> = {
  undo: {
    icon: Undo2,
    key: 'Z',
    enabled: (session) => session.canUndo,
    run: (session) => session.undo(),
  },
  redo: {
    icon: Redo2,
    key: 'Y',
    enabled: (session) => playing(session) && session.attempt.played < session.attempt.moves.length,
    run: (session) => session.redo(),
  },
  notes: {
    icon: Pencil,
    key: 'N',
    offered: hasKeypad,
    pressed: ({ session }) => session?.notesMode ?? false,
    run: (session) => session.toggleNotes(),
  },
  counters: {
    icon: Hash,
    key: 'C',
    offered: (context) => !hasKeypad(context),
    enabled: always,
    pressed: ({ progress }) => progress.settings.counters,
    run: (_, { progress }) => progress.changeSettings({ counters: !progress.settings.counters }),
  },
  hint: { icon: Lightbulb, key: 'H', run: (_, { hintState }) => hintState?.advance() },
  autoNotes: { icon: WandSparkles, offered: hasKeypad, run: (session) => session.autoNotes() },
  check: { icon: CheckCheck, run: check },
  focus: {
    icon: Maximize,
    offered: ({ ui }) => !ui.focusMode,
    run: (_, { ui }) => void (ui.focusMode = true),
  },
  more: { icon: Ellipsis, enabled: always, run: (_, { ui }) => void (ui.moreOpen = true) },
  share: {
    icon: Share2,
    offered: ({ host }) => Boolean(host.shareUrl),
    enabled: always,
    run: copyPuzzleLink,
  },
  askForHelp: { icon: LifeBuoy, offered: ({ host }) => Boolean(host.positionUrl), run: askForHelp },
  solver: {
    icon: ListOrdered,
    offered: ({ host }) => Boolean(host.solverUrl),
    href: (session, { host }) => host.solverUrl?.(session),
    // The solver gives every step away.
    run: (session) => session.countHint(null),
  },
  replay: {
    icon: Play,
    enabled: always,
    pressed: ({ ui }) => ui.replaying,
    run: (_, { ui }) => void (ui.replaying = !ui.replaying),
  },
  print: {
    icon: Printer,
    offered: ({ host }) => Boolean(host.print),
    enabled: always,
    async run(session, { host, ui, messages }) {
      ui.notice = { text: messages.notices.printing };
      await host.print?.(session);
      ui.notice = null;
    },
  },
  restart: {
    icon: RotateCcw,
    enabled: (session) => !session.attempt.paused && session.attempt.played > 0,
    run(session, { ui, messages }) {
      const { board } = session;
      session.restart();
      if (session.board === board) return;
      const action = { label: messages.notices.takeBack, run: (): void => session.undo() };
      ui.notice = { text: messages.notices.restarted, action };
    },
  },
  checkpoint: {
    icon: Flag,
    run(session, { ui, messages }) {
      session.setCheckpoint();
      ui.notice = { text: messages.notices.checkpointSet };
    },
  },
  backToCheckpoint: {
    icon: FlagTriangleLeft,
    offered: ({ session }) => (session?.attempt.checkpoint ?? null) !== null,
    run: (session) => session.backToCheckpoint(),
  },
  lastCorrect: {
    icon: History,
    run(session, { ui, messages: { notices } }) {
      const moves = session.backToLastCorrect();
      ui.notice = { text: moves === 0 ? notices.noMistakes : notices.wentBack(moves) };
    },
  },
  takeBack: {
    icon: ArchiveRestore,
    offered: ({ table }) => table.canTakeBack,
    enabled: always,
    run: (_, { table }) => table.takeBack(),
  },
  switchAttempt: {
    icon: ArrowLeftRight,
    offered: ({ table }) => table.hasOtherAttempt,
    enabled: always,
    run: (_, { table }) => table.switchAttempt(),
  },
};

/** The tools under More, in their order there. */
const DURING_PLAY: ToolId[] = [
  'autoNotes',
  'check',
  'focus',
  'restart',
  'checkpoint',
  'backToCheckpoint',
  'lastCorrect',
  'takeBack',
  'switchAttempt',
  'askForHelp',
  'solver',
  'share',
  'print',
];
const AFTER_THE_WIN: ToolId[] = ['replay', 'restart', 'takeBack', 'switchAttempt', 'share', 'print'];

/** The tools in the row under the board. A win with full controls has no row, since its panel has More. */
export function rowTools({ session }: GameContext, full: boolean): ToolId[] {
  if (session?.solved) return full ? [] : ['replay', 'restart'];
  const row: ToolId[] = ['undo', 'redo', 'notes', 'counters', 'hint'];
  return full ? [...row, 'more'] : row;
}

/** The tools under More. */
export function moreTools({ session }: GameContext): ToolId[] {
  return session?.solved ? AFTER_THE_WIN : DURING_PLAY;
}

/** Whether a tool has a button at all. */
export function isOffered(id: ToolId, context: GameContext): boolean {
  return TOOLS[id].offered?.(context) ?? true;
}

/** Whether a tool can be used now. None can while the next puzzle is being made. */
export function isEnabled(id: ToolId, { session, table }: GameContext): boolean {
  return session !== null && !table.busy && (TOOLS[id].enabled ?? playing)(session);
}

/** Uses a tool if it applies. A failure is shown as a notice. */
export async function useTool(id: ToolId, context: GameContext): Promise<void> {
  if (!context.session || !isEnabled(id, context)) return;
  try {
    await TOOLS[id].run(context.session, context);
  } catch {
    context.ui.notice = { text: context.messages.notices.failed };
  }
}
