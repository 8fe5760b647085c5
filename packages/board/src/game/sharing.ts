import type { Session } from '@puzzles/play';
import { sizeNameOf } from '../puzzle-names';
import type { GameContext } from './context.svelte';

/** A puzzle's level, or the stars that the page has asked for. */
export function difficultyOf({ level }: Session, { host: { stars }, messages }: GameContext): string {
  return stars ? '★'.repeat(stars).padEnd(7, '☆') : messages.levels[level ?? 'master'];
}

/** A puzzle's size, variant and difficulty, as in "8×8 with signs · Hard". */
export function kindOf(session: Session, context: GameContext): string {
  return `${sizeNameOf(session.puzzle, context.messages)} · ${difficultyOf(session, context)}`;
}

/** Copies a text and confirms it, or shows the text where there is no clipboard. */
export async function copy(text: string, confirmation: string, { ui }: GameContext): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    ui.notice = { text: confirmation };
  } catch {
    ui.textToCopy = text;
  }
}

/** Opens the system's share sheet, and says whether there is one. Links go in `text`: given a `url`, some apps drop the text. */
export async function openShareSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The player has closed the sheet, or it is open already.
    return error instanceof Error && ['AbortError', 'InvalidStateError'].includes(error.name);
  }
}

/** Shares a link to the position, or copies it where there is no share sheet. */
export async function askForHelp(session: Session, context: GameContext): Promise<void> {
  const { host, messages } = context;
  const link = host.positionUrl?.(session) ?? '';
  const request = messages.helpRequest(messages.games[session.puzzle.game]);
  if (!(await openShareSheet(`${request}\n${link}`)))
    await copy(link, messages.notices.positionCopied, context);
}

/** Copies the link to the puzzle. */
export function copyPuzzleLink(session: Session, context: GameContext): Promise<void> {
  return copy(context.host.shareUrl?.(session) ?? '', context.messages.notices.linkCopied, context);
}
