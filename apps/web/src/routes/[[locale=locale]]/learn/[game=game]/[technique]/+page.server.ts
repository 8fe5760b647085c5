import { practiceTechniques, encodeExercise, storedExercises } from '@puzzles/practice';
import type { Exercise, PracticeTechnique } from '@puzzles/practice';
import { error } from '@sveltejs/kit';
import { techniqueAfter } from '$lib/guide/courses';
import { loadGameText } from '$lib/guide/render-guide';
import type { PageServerLoad } from './$types';

interface PracticePage extends Pick<Exercise, 'technique' | 'task'> {
  summary: string;
  nextTechnique: PracticeTechnique | null;
  /** This technique's stored exercises, encoded. They come with the page, so that it downloads no others. */
  stored: string[];
}

export const load: PageServerLoad = async ({ params }): Promise<{ practice: PracticePage }> => {
  const { game, locale } = params;
  const technique = practiceTechniques(game).find((id) => id === params.technique) ?? error(404);
  const { summary } = (await loadGameText(game, locale)).techniques[technique];
  const exercises = storedExercises(game, technique);
  return {
    practice: {
      technique,
      task: exercises[0].task,
      summary,
      nextTechnique: techniqueAfter(game, technique),
      stored: exercises.map(encodeExercise),
    },
  };
};
