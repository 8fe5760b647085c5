import type { Session } from '@puzzles/play';
import {
  ArchiveRestore,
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
import type { ToolId } from '../looks/look';
import type { Scene } from './desk.svelte';

/** A button: how it looks, when it applies, and what it does. */
interface Tool {
  icon: IconNode;
  /** Its key, for `aria-keyshortcuts`. */
  key?: string;
  /** Whether it is there at all. */
  offered?: (scene: Scene) => boolean;
  /** Whether it can be used now. By default, while the game is neither paused nor over. */
  enabled?: (session: Session) => boolean;
  pressed?: (scene: Scene) => boolean;
  run: (session: Session, scene: Scene) => void | Promise<void>;
}

const always = (): boolean => true;
const playing = (session: Session): boolean => !session.solved && !session.attempt.paused;

async function share(session: Session, { host, desk, messages }: Scene): Promise<void> {
  const link = host.shareUrl?.(session) ?? '';
  try {
    await navigator.clipboard.writeText(link);
    desk.notice = { text: messages.notices.linkCopied };
  } catch {
    desk.notice = { text: messages.notices.copyLink, link };
  }
}

export const TOOLS: Readonly<Record<ToolId, Tool>> = {
  undo: {
    icon: Undo2,
    key: 'Z',
    enabled: (session) => playing(session) && session.attempt.played > 0,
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
  hint: { icon: Lightbulb, key: 'H', run: (_, { coach }) => coach?.advance() },
  autoNotes: { icon: WandSparkles, run: (session) => session.autoNotes() },
  check: {
    icon: CheckCheck,
    run(session, { desk, messages: { notices } }) {
      const wrong = session.check();
      desk.notice = { text: wrong === 0 ? notices.noMistakes : notices.mistakes(wrong) };
    },
  },
  focus: { icon: Maximize, run: (_, { desk }) => void (desk.focusMode = true) },
  more: { icon: Ellipsis, enabled: always, run: (_, { desk }) => void (desk.moreOpen = true) },
  share: { icon: Share2, offered: ({ host }) => Boolean(host.shareUrl), enabled: always, run: share },
  print: {
    icon: Printer,
    offered: ({ host }) => Boolean(host.print),
    enabled: always,
    async run(session, { host, desk, messages }) {
      desk.notice = { text: messages.notices.printing };
      await host.print?.(session);
      desk.notice = null;
    },
  },
  restart: {
    icon: RotateCcw,
    enabled: (session) => !session.attempt.paused && session.attempt.played > 0,
    run(session, { desk, messages }) {
      const { solved, board } = session;
      session.restart();
      if (solved || session.board === board) return;
      const action = { label: messages.notices.takeBack, run: (): void => session.undo() };
      desk.notice = { text: messages.notices.restarted, action };
    },
  },
  checkpoint: {
    icon: Flag,
    run(session, { desk, messages }) {
      session.setCheckpoint();
      desk.notice = { text: messages.notices.checkpointSet };
    },
  },
  backToCheckpoint: {
    icon: FlagTriangleLeft,
    enabled: (session) => playing(session) && session.attempt.checkpoint !== null,
    run: (session) => session.backToCheckpoint(),
  },
  lastCorrect: {
    icon: History,
    run(session, { desk, messages: { notices } }) {
      const moves = session.backToLastCorrect();
      desk.notice = { text: moves === 0 ? notices.noMistakes : notices.wentBack(moves) };
    },
  },
  takeBack: {
    icon: ArchiveRestore,
    offered: ({ table }) => table.canTakeBack,
    enabled: always,
    run: (_, { table }) => table.takeBack(),
  },
};

export function isOffered(id: ToolId, scene: Scene): boolean {
  return TOOLS[id].offered?.(scene) ?? true;
}

/** No tool works on a board that is about to be replaced. */
export function isEnabled(id: ToolId, { session, table }: Scene): boolean {
  return session !== null && !table.busy && (TOOLS[id].enabled ?? playing)(session);
}

/** Uses a tool if it applies. A failure becomes a plain message. */
export async function useTool(id: ToolId, scene: Scene): Promise<void> {
  if (!scene.session || !isEnabled(id, scene)) return;
  try {
    await TOOLS[id].run(scene.session, scene);
  } catch {
    scene.desk.notice = { text: scene.messages.notices.failed };
  }
}
