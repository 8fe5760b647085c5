import { Engine, readSetup, startWorker } from '@puzzles/board/unstable';
import type { EmbedChoices } from './choices';
import { attributesOf } from './snippet';
import { daysWithoutPuzzle, type SeriesRecipe } from './week-check';

/** The days of the week that have no puzzle, unless they are still being made or the check itself has failed. */
export type WeekVerdict = readonly string[] | 'checking' | 'unchecked';

/** The recipe that the element reads from the snippet. Any name will do, so typing one does not change it. */
function recipeOf(choices: EmbedChoices): SeriesRecipe {
  const attributes = attributesOf({ ...choices, series: 'any', shareUrl: '' });
  const element = { getAttribute: (name: string) => attributes[name] ?? null, baseURI: '' };
  const { source } = readSetup(element, choices.game, null);
  return { game: choices.game, options: source.kind === 'daily' ? source.options : undefined };
}

/** Checks a series' week whenever its recipe changes, for as long as the calling component lives. */
export function watchWeek(choices: () => EmbedChoices): () => WeekVerdict {
  // As text, an equal recipe is no change.
  const recipe = $derived(choices().source === 'series' ? JSON.stringify(recipeOf(choices())) : null);
  let last: { recipe: string; verdict: WeekVerdict } | null = $state.raw(null);
  $effect(() => {
    const checked = recipe;
    if (checked === null) return;
    // Each check has its own worker, so that a slow one can be ended.
    const engine = new Engine(startWorker);
    let isCurrent = true;
    void daysWithoutPuzzle(JSON.parse(checked) as SeriesRecipe, engine)
      .catch(() => 'unchecked' as const)
      .then((verdict) => {
        if (isCurrent) last = { recipe: checked, verdict };
        engine.close();
      });
    return () => {
      isCurrent = false;
      engine.close();
    };
  });
  return () => (recipe === null ? [] : last?.recipe === recipe ? last.verdict : 'checking');
}
