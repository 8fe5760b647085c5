<!-- @component The choices of a chapter of new puzzles, as cells of the grid around it. -->
<script lang="ts">
  import { Select } from '@puzzles/board/unstable';
  import type { RecipeChapter } from '@puzzles/print';
  import type { Snippet } from 'svelte';
  import type { Choices } from '../forms/choices';
  import PuzzleFields from '../print/PuzzleFields.svelte';
  import RiseSelect from '../print/RiseSelect.svelte';
  import { numberOptions } from '../forms/options';
  import VariantFields from '../forms/VariantFields.svelte';
  import type { Wording } from './messages';
  import { changedRecipe, recipeChoices, extraFields } from './recipe';
  import { without } from './object-fields';

  interface Props {
    recipe: RecipeChapter;
    /** How many more puzzles the book takes. */
    room: number;
    wording: Wording;
    /** The field that stands beside the count. */
    children: Snippet;
    onchange: (recipe: RecipeChapter) => void;
  }

  let { recipe, room, wording, children, onchange }: Props = $props();

  const { messages, words, book } = $derived(wording);
  const choices = $derived(recipeChoices(recipe));
  const extras = $derived(extraFields(recipe));

  const change = (changed: Partial<Choices>): void => onchange(changedRecipe(recipe, changed));
</script>

<PuzzleFields {choices} {messages} {words} onchange={change} />
<RiseSelect {choices} {messages} {words} onchange={change} />
<Select
  labelled
  label={words.count}
  value={recipe.count}
  options={numberOptions(1, recipe.count + room)}
  onchange={(count) => onchange({ ...recipe, count })}
/>
{@render children()}
<VariantFields {choices} {messages} {words} onchange={change} />
{#if extras.length > 0}
  <p class="wide muted">
    {book.extras(extras.join(', '))}
    <button type="button" class="pz-button pz-plain" onclick={() => onchange(without(recipe, extras))}>
      {book.leaveOut}
    </button>
  </p>
{/if}

<style>
  p {
    display: flex;
    gap: var(--pz-2);
    align-items: center;
    justify-content: space-between;
    margin: 0;
    font-size: 0.875rem;
  }

  button {
    flex: none;
  }
</style>
