<!-- @component The game, size and level of a pack or a chapter, as cells of the grid around it. -->
<script lang="ts">
  import { Select, type Messages } from '@puzzles/board/unstable';
  import { shapeAfterGameChange, type Choices } from '../forms/choices';
  import { DIFFICULTIES, labelledDifficulties, riseFrom } from '../forms/difficulty';
  import GameSelect from '../forms/GameSelect.svelte';
  import SizeFields from '../forms/SizeFields.svelte';
  import type { PrintMessages } from './messages';

  interface Props {
    choices: Choices;
    messages: Messages;
    words: PrintMessages;
    onchange: (change: Partial<Choices>) => void;
  }

  let { choices, messages, words, onchange }: Props = $props();

  const NONE = 'none' as const;
  const { game, shape, level, risesTo } = $derived(choices);
</script>

<GameSelect
  {game}
  {messages}
  {words}
  onchange={(chosen) =>
    onchange({ game: chosen, ...(shape && { shape: shapeAfterGameChange(shape, game, chosen) }) })}
/>
<SizeFields {game} {shape} {messages} {words} onchange={(chosen) => onchange({ shape: chosen })} />
<Select
  labelled
  label={messages.level}
  value={level ?? NONE}
  options={[
    ...(level ? [] : [[NONE, words.usual] as const]),
    ...labelledDifficulties(DIFFICULTIES, messages, words),
  ]}
  onchange={(chosen) => chosen !== NONE && onchange({ level: chosen, risesTo: riseFrom(chosen, risesTo) })}
/>
