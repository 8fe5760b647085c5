import { addDays, formatTime, type Session } from '@puzzles/play';
import { formatDate, type Messages } from '../../messages';
import type { GameContext } from '../context.svelte';
import { copy, kindOf, openShareSheet } from '../sharing';

/** The streak that this game belongs to, or 0 unless it is a daily of the last two days that was solved in time. */
export function streakOf({ table: { game, date }, progress }: GameContext): number {
  const counts = date && date >= addDays(progress.today, -1) && progress.dailies(game).get(date)?.onTime;
  return counts ? progress.streak(game).current : 0;
}

/** The hints that a solve took, and the mistakes that were shown, if any. */
export function helpText({ attempt, mistakes }: Session, { win }: Messages): string {
  return win.hints(attempt.hints) + (mistakes > 0 ? ` · ${win.mistakes(mistakes)}` : '');
}

/** A win in a few lines, which give nothing of the solution away. */
function resultText(session: Session, context: GameContext): string {
  const { table, progress, host, locale, messages } = context;
  const { win } = messages;
  const day = formatDate(table.date ?? progress.today, locale, { dateStyle: 'long' });
  const name = messages.games[table.game];
  const series = host.series ? `· ${host.series} ` : '';
  const streak = streakOf(context);
  const lines = [
    `${name} ${table.date ? series : `${messages.puzzleNumber(session.number)} `}· ${day}`,
    kindOf(session, context),
    win.title(formatTime(session.attempt.milliseconds)),
    helpText(session, messages),
    streak > 0 && win.streak(streak),
    host.resultUrl?.(session),
  ];
  return lines.filter(Boolean).join('\n');
}

/** Shares the result of a solved game, or copies it where there is no share sheet. */
export async function shareResult(session: Session, context: GameContext): Promise<void> {
  const text = resultText(session, context);
  if (!(await openShareSheet(text))) await copy(text, context.messages.notices.resultCopied, context);
}
