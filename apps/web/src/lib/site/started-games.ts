import { formatDate, sizeNameOf, type BasicLanguage } from '@puzzles/board/unstable';
import { GAME_NAMES } from '@puzzles/games';
import { isStarted, type Progress, type ShelvedGame } from '@puzzles/play';
import { dailyPath, linkTo, puzzlePath } from './links';
import type { SiteMessages } from './messages';

/** A game in a list of games to go on with. */
export interface StartedGame {
  game: ShelvedGame;
  link: string;
  name: string;
  details: string;
}

function kindOf(
  { saved: { date, origin, level } }: ShelvedGame,
  { locale, messages }: BasicLanguage,
): string {
  if (date) return formatDate(date, locale, { day: 'numeric', month: 'long' });
  return origin === 'shared' ? messages.sharedPuzzle : messages.levels[level ?? 'master'];
}

/** When a game was last played, which tells it from others of its kind. */
function lastPlayed({ saved }: ShelvedGame, { locale }: BasicLanguage): string {
  const text = new Date(saved.savedAt).toLocaleString(locale === 'en' ? 'en-GB' : locale, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  // The day and the time stay on one line.
  return text.replaceAll(' ', '\u00a0');
}

/** The games of both kinds with an attempt that has moves and is not solved, the one played last first. */
export function startedGames(progress: Progress, language: BasicLanguage, site: SiteMessages): StartedGame[] {
  const percent = new Intl.NumberFormat(language.locale, { style: 'percent' });
  return GAME_NAMES.flatMap((name) => progress.games(name))
    .sort((a, b) => b.saved.savedAt - a.saved.savedAt)
    .flatMap((game) => {
      const attempts = [game, ...(game.others ?? [])];
      const started = attempts.find(isStarted);
      if (!started) return [];
      const { date, code } = game.saved;
      const { puzzle } = game.deal;
      const details = [kindOf(game, language), site.games.filled(percent.format(started.filled))];
      if (attempts.length > 1) details.push(site.games.attempts(attempts.length));
      if (!date) details.push(lastPlayed(game, language));
      const name = language.messages.games[puzzle.game];
      return {
        game,
        link: linkTo(date ? dailyPath(puzzle.game, date) : puzzlePath(code)),
        name: date ? site.daily.title(name) : `${name} ${sizeNameOf(puzzle, language.messages)}`,
        details: details.join(' · '),
      };
    });
}
