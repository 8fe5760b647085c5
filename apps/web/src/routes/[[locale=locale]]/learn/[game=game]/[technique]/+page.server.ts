import { error } from '@sveltejs/kit';
import { loadGuideMessages, techniqueText } from '$lib/guide/messages';
import { techniquesOf } from '$lib/learn/cores';
import { topicOf, type Topic } from '$lib/learn/topic';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = async ({ params }): Promise<{ topic: Topic; summary: string }> => {
  const { game, locale } = params;
  const technique = techniquesOf(game).find((id) => id === params.technique) ?? error(404);
  const { summary } = techniqueText(await loadGuideMessages(locale), game, technique);
  return { topic: topicOf(game, technique), summary };
};
