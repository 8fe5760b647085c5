import type { GameName, Locale } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/games';
import { firstGame } from '@puzzles/practice';
import { DIFFICULTIES, taughtTechniques } from '$lib/guide/difficulties';
import { loadTechniqueTexts } from '$lib/guide/render-guide';
import type { Syllabus } from '$lib/learn/lessons';
import type { PageServerLoad } from './$types';

async function syllabusOf(game: GameName, locale?: Locale): Promise<Syllabus> {
  const texts = await loadTechniqueTexts(game, locale);
  return {
    firstPuzzle: firstGame(game).puzzle,
    levels: DIFFICULTIES.map((level) => ({
      level,
      techniques: taughtTechniques(game)
        .filter((technique) => technique.level === level)
        .map(({ id }) => ({ id, summary: texts[id].summary })),
    })),
  };
}

export const load: PageServerLoad = async ({ params }): Promise<{ syllabuses: Syllabus[] }> => ({
  syllabuses: await Promise.all(GAME_NAMES.map((game) => syllabusOf(game, params.locale))),
});
