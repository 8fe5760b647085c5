// A recipe is changed field by field, so that whatever the form has no control for stays as its file had it.
import type { RecipeChapter } from '@puzzles/print';
import { GAME_CHOICES, needsRepeatedLines, type Choices } from '../forms/choices';
import type { Difficulty } from '../forms/difficulty';
import { without } from './object-fields';
import { letsLinesRepeat } from './takuzu';

const SHAPE_FIELDS = ['size', 'width', 'height'];
const DIFFICULTY_FIELDS = ['level', 'toLevel', 'stars', 'toStars'];
const COMMON_FIELDS = [
  'title',
  'game',
  ...SHAPE_FIELDS,
  ...DIFFICULTY_FIELDS,
  'symmetry',
  'count',
  'perPage',
];

/** What the form shows of a recipe. */
export function recipeChoices(recipe: RecipeChapter): Choices {
  const { game, size, width = size, height = size, stars, level, toStars, toLevel, symmetry = null } = recipe;
  const { option } = GAME_CHOICES[game];
  const side = width ?? height;
  const [first = null, last = null] = [stars ?? level, toStars ?? toLevel];
  return {
    game,
    shape: side ? [side, height ?? side] : null,
    level: first,
    risesTo: last === first ? null : last,
    signs: false,
    largerRegions: false,
    [option]: Reflect.get(recipe, option) === true,
    symmetry,
  };
}

function repeatsForItsShape(recipe: RecipeChapter): boolean {
  return letsLinesRepeat(recipe) && needsRepeatedLines(recipeChoices(recipe));
}

/** The fields of a recipe for which the form has no control, and which it does not set by itself. */
export function extraFields(recipe: RecipeChapter): string[] {
  const implied = repeatsForItsShape(recipe) ? ['distinctLines'] : [];
  return Object.keys(without(recipe, [...COMMON_FIELDS, GAME_CHOICES[recipe.game].option, ...implied]));
}

function difficultyFields(first: Difficulty, last: Difficulty | null): object {
  const [from, to] = typeof first === 'number' ? ['stars', 'toStars'] : ['level', 'toLevel'];
  return { [from]: first, ...(last && { [to]: last }) };
}

/** The recipe after a change in the form. Another game takes none of the old one's own options. */
export function changedRecipe(recipe: RecipeChapter, change: Partial<Choices>): RecipeChapter {
  const { game, shape, level, risesTo } = { ...recipeChoices(recipe), ...change };
  let changed = repeatsForItsShape(recipe) ? without(recipe, ['distinctLines']) : recipe;
  function replace(names: readonly string[], fields: object | null): void {
    changed = { ...without(changed, names), ...fields };
  }
  if (game !== recipe.game) replace([...extraFields(recipe), GAME_CHOICES[recipe.game].option], { game });
  if (change.shape && shape) {
    const [width, height] = shape;
    replace(SHAPE_FIELDS, width === height ? { size: width } : { width, height });
  }
  if (level && ('level' in change || 'risesTo' in change))
    replace(DIFFICULTY_FIELDS, difficultyFields(level, risesTo));
  for (const name of ['signs', 'largerRegions', 'symmetry'] as const) {
    if (name in change) replace([name], change[name] ? { [name]: change[name] } : null);
  }
  if (needsRepeatedLines(recipeChoices(changed))) replace([], { distinctLines: false });
  return changed;
}
