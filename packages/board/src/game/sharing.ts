import { addDays, formatTime, type Session } from '@puzzles/play';
import { formatDate } from '../messages';
import type { GameContext } from './context.svelte';

/** The streak that this game belongs to, or 0 unless it is a daily of the last two days that was solved in time. */
export function streakOf({ table: { game, date }, progress }: GameContext): number {
  const counts = date && date >= addDays(progress.today, -1) && progress.dailies(game).get(date)?.onTime;
  return counts ? progress.streak(game).current : 0;
}

/** A puzzle's size and level, as in "8×8 · Hard". */
export function kindOf({ puzzle, level }: Session, { messages }: GameContext): string {
  return `${puzzle.width}×${puzzle.height} · ${messages.levels[level ?? 'master']}`;
}

/** A win in a few lines, which give nothing of the solution away. */
function resultText(session: Session, context: GameContext): string {
  const { table, progress, host, locale, messages } = context;
  const { win } = messages;
  const { milliseconds, hints } = session.attempt;
  const day = formatDate(table.date ?? progress.today, locale, { dateStyle: 'long' });
  const name = messages.games[table.game];
  const streak = streakOf(context);
  const lines = [
    `${table.date ? name : `${name} ${messages.puzzleNumber(session.number)}`} · ${day}`,
    kindOf(session, context),
    win.title(formatTime(milliseconds)),
    `${win.hints(hints)} · ${win.mistakes(session.mistakes)}`,
    streak > 0 && win.streak(streak),
    host.resultUrl?.(session),
  ];
  return lines.filter(Boolean).join('\n');
}

async function copy(text: string, confirmation: string, { ui }: GameContext): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    ui.notice = { text: confirmation };
  } catch {
    ui.textToCopy = text;
  }
}

/** Opens the system's share sheet, and says whether there is one. Links go in `text`: given a `url`, some apps drop the text. */
async function openShareSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The player has closed the sheet, or it is open already.
    return error instanceof Error && ['AbortError', 'InvalidStateError'].includes(error.name);
  }
}

/** Shares the result of a solved game, or copies it where there is no share sheet. */
export async function shareResult(session: Session, context: GameContext): Promise<void> {
  const text = resultText(session, context);
  if (!(await openShareSheet(text))) await copy(text, context.messages.notices.resultCopied, context);
}

/** Shares a link to the position, or copies it where there is no share sheet. */
export async function askForHelp(session: Session, context: GameContext): Promise<void> {
  const { host, messages } = context;
  const link = host.positionUrl?.(session) ?? '';
  const request = messages.helpRequest(messages.games[session.puzzle.game]);
  if (!(await openShareSheet(`${request}\n${link}`))) await copy(link, messages.notices.linkCopied, context);
}

/** Copies the link to the puzzle. */
export function copyPuzzleLink(session: Session, context: GameContext): Promise<void> {
  return copy(context.host.shareUrl?.(session) ?? '', context.messages.notices.linkCopied, context);
}
