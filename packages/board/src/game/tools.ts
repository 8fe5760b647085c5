import type { Session, Table } from '@puzzles/play';
import {
  ArchiveRestore,
  ArrowLeftRight,
  CheckCheck,
  Ellipsis,
  Flag,
  FlagTriangleLeft,
  Hash,
  History,
  Lightbulb,
  Maximize,
} from 'lucide';
import { Pencil, Printer, Redo2, RotateCcw, Share2, Undo2, WandSparkles, type IconNode } from 'lucide';
import type { Messages } from '../messages';
import type { ToolId } from '../per-game/game-ui';
import type { GameContext, Notice } from './context.svelte';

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
  run: (session: Session, context: GameContext) => void | Promise<void>;
}

const always = (): boolean => true;
const playing = (session: Session): boolean => !session.solved && !session.attempt.paused;

async function share(session: Session, { host, ui, messages }: GameContext): Promise<void> {
  const link = host.shareUrl?.(session) ?? '';
  try {
    await navigator.clipboard.writeText(link);
    ui.notice = { text: messages.notices.linkCopied };
  } catch {
    ui.notice = { text: messages.notices.copyLink, link };
  }
}

/** Every button of a game. Each game chooses its rows from these. */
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
    pressed: ({ session }) => session?.notesMode ?? false,
    run: (session) => session.toggleNotes(),
  },
  counters: {
    icon: Hash,
    key: 'C',
    enabled: always,
    pressed: ({ progress }) => progress.settings.counters,
    run: (_, { progress }) => progress.changeSettings({ counters: !progress.settings.counters }),
  },
  hint: { icon: Lightbulb, key: 'H', run: (_, { hintState }) => hintState?.advance() },
  autoNotes: { icon: WandSparkles, run: (session) => session.autoNotes() },
  check: {
    icon: CheckCheck,
    run(session, { ui, messages: { notices } }) {
      const wrong = session.check();
      ui.notice = { text: wrong === 0 ? notices.noMistakes : notices.mistakes(wrong) };
    },
  },
  focus: { icon: Maximize, run: (_, { ui }) => void (ui.focusMode = true) },
  more: { icon: Ellipsis, enabled: always, run: (_, { ui }) => void (ui.moreOpen = true) },
  share: { icon: Share2, offered: ({ host }) => Boolean(host.shareUrl), enabled: always, run: share },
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
    enabled: (session) => playing(session) && session.attempt.checkpoint !== null,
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

/** The notice for a game that has just opened: the way to the game that it replaced, or to another attempt. */
export function openingNotice(table: Table, { notices }: Messages): Notice | null {
  if (table.canTakeBack)
    return { text: notices.replaced, action: { label: notices.takeBack, run: () => void table.takeBack() } };
  if (!table.hasOtherAttempt) return null;
  const action = { label: notices.switchAttempt, run: (): void => void table.switchAttempt() };
  return { text: notices.otherAttempt, action };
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
