import { LEVELS } from '@puzzles/grid';
import { GAME_NAMES } from '@puzzles/grid/internal';
import { loadGuideMessages, techniqueText } from '$lib/guide/messages';
import { techniquesOf } from '$lib/learn/cores';
import { firstGame } from '$lib/learn/first-game';
import type { Syllabus } from '$lib/learn/syllabus';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async ({ params }): Promise<{ syllabuses: Syllabus[] }> => {
  const guide = await loadGuideMessages(params.locale);
  return {
    syllabuses: GAME_NAMES.map((game) => ({
      firstPuzzle: firstGame(game).deal.puzzle,
      levels: LEVELS.map((level) => ({
        level,
        techniques: techniquesOf(game, level).map((id) => ({
          id,
          summary: techniqueText(guide, game, id).summary,
        })),
      })),
    })),
  };
};
