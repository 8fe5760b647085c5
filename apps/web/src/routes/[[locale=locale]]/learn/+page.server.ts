import type { GameName, Locale } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/games';
import { firstGame } from '@puzzles/practice';
import { coursesOf, type TaughtTechnique } from '$lib/guide/courses';
import { DIFFICULTIES } from '$lib/guide/difficulties';
import { loadGameText } from '$lib/guide/render-guide';
import type { ListedLesson, Syllabus } from '$lib/learn/lessons';
import type { PageServerLoad } from './$types';

async function syllabusOf(game: GameName, locale?: Locale): Promise<Syllabus> {
  const { techniques, signs } = await loadGameText(game, locale);
  const courses = coursesOf(game);
  const listed = ({ id }: TaughtTechnique): ListedLesson => ({ id, summary: techniques[id].summary });
  return {
    firstPuzzle: firstGame(game).puzzle,
    levels: DIFFICULTIES.map((level) => ({
      level,
      techniques: courses.plain.filter((technique) => technique.level === level).map(listed),
    })),
    signs: signs && {
      title: signs.title,
      techniques: courses.signs.map(listed),
      patternsTitle: signs.patternsTitle,
      patternsSummary: signs.patternsSummary,
    },
  };
}

export const load: PageServerLoad = async ({ params }): Promise<{ syllabuses: Syllabus[] }> => ({
  syllabuses: await Promise.all(GAME_NAMES.map((game) => syllabusOf(game, params.locale))),
});
