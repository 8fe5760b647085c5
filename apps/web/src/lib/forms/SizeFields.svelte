<!-- @component A board's size from a list, or by its columns and rows, as cells of the grid around it. -->
<script lang="ts">
  import { Select, type Messages } from '@puzzles/board/unstable';
  import { GENERATED_SIDES, type GameName } from '@puzzles/grid';
  import { listedShapes, shapeName, USUAL_SHAPE, type Shape } from './choices';
  import type { FormMessages } from './messages';
  import { numberOptions } from './options';

  interface Props {
    game: GameName;
    /** `null` leaves it to the generator. */
    shape: Shape | null;
    messages: Messages;
    words: FormMessages;
    onchange: (shape: Shape) => void;
  }

  let { game, shape, messages, words, onchange }: Props = $props();

  const NONE = 'none';
  const OTHER = 'other';
  const SIDES = numberOptions(GENERATED_SIDES.min, GENERATED_SIDES.max);

  const listed = $derived(listedShapes(game).map(shapeName));
  // Columns and Rows stay while they are in use, even where they pass a shape that is in the list.
  let otherChosen = $state(false);
  const isOther = $derived(shape !== null && (otherChosen || !listed.includes(shapeName(shape))));

  function chooseSize(name: string): void {
    otherChosen = name === OTHER;
    const chosen = listedShapes(game).find((each) => shapeName(each) === name);
    if (chosen || !shape) onchange(chosen ?? USUAL_SHAPE);
  }

  function chooseSides(width: number, height: number): void {
    otherChosen = true;
    onchange([width, height]);
  }
</script>

<Select
  labelled
  label={messages.size}
  value={isOther ? OTHER : shape ? shapeName(shape) : NONE}
  options={[
    ...(shape ? [] : [[NONE, words.usual] as const]),
    ...listed.map((name) => [name, name] as const),
    [OTHER, words.other],
  ]}
  onchange={chooseSize}
/>
{#if shape && isOther}
  <Select
    labelled
    label={words.columns}
    value={shape[0]}
    options={SIDES}
    onchange={(width) => chooseSides(width, shape[1])}
  />
  <Select
    labelled
    label={words.rows}
    value={shape[1]}
    options={SIDES}
    onchange={(height) => chooseSides(shape[0], height)}
  />
{/if}
