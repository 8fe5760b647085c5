<!-- @component The game, size and level of a pack or a chapter, as cells of the grid around it. -->
<script lang="ts">
  import { Select, type Messages } from '@puzzles/board/unstable';
  import { GENERATED_SIDES } from '@puzzles/grid';
  import { GAME_NAMES } from '@puzzles/grid/internal';
  import { gameChange, listedShapes, nearestSquare, shapeName, type Choices } from './choices';
  import { DIFFICULTIES, difficultyLabel, harderThan, riseFrom, type Difficulty } from './difficulty';
  import type { PrintMessages } from './messages';

  interface Props {
    choices: Choices;
    messages: Messages;
    words: PrintMessages;
    onchange: (change: Partial<Choices>) => void;
  }

  let { choices, messages, words, onchange }: Props = $props();

  const NONE = 'none' as const;
  const OTHER = 'other';
  const SIDES = Array.from({ length: GENERATED_SIDES.max - GENERATED_SIDES.min + 1 }, (_, index) => {
    const side = GENERATED_SIDES.min + index;
    return [side, String(side)] as const;
  });

  const { game, shape, level, risesTo } = $derived(choices);
  const listed = $derived(listedShapes(game).map(shapeName));
  // Columns and Rows stay while they are in use, even where they pass a shape that is in the list.
  let otherChosen = $state(false);
  const isOther = $derived(shape !== null && (otherChosen || !listed.includes(shapeName(shape))));

  function chooseSize(name: string): void {
    otherChosen = name === OTHER;
    const chosen = listedShapes(game).find((each) => shapeName(each) === name);
    if (chosen || !shape) onchange({ shape: chosen ?? nearestSquare(game, 8) });
  }

  function chooseSides(width: number, height: number): void {
    otherChosen = true;
    onchange({ shape: [width, height] });
  }

  function option(difficulty: Difficulty): readonly [Difficulty, string] {
    return [difficulty, difficultyLabel(difficulty, messages, words)];
  }
</script>

<Select
  labelled
  label={words.game}
  value={game}
  options={GAME_NAMES.map((each) => [each, messages.games[each]])}
  onchange={(chosen) => onchange(isOther ? { game: chosen } : gameChange(choices, chosen))}
/>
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
<Select
  labelled
  label={messages.level}
  value={level ?? NONE}
  options={[...(level ? [] : [[NONE, words.usual] as const]), ...DIFFICULTIES.map(option)]}
  onchange={(chosen) => chosen !== NONE && onchange({ level: chosen, risesTo: riseFrom(chosen, risesTo) })}
/>
<Select
  labelled
  label={words.risesTo}
  value={risesTo ?? NONE}
  options={[[NONE, words.noRise] as const, ...(level ? harderThan(level) : []).map(option)]}
  onchange={(last) => onchange({ risesTo: last === NONE ? null : last })}
/>
