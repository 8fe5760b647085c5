<!-- @component Chooses the difficulty of the last puzzles of a pack or a chapter. -->
<script lang="ts">
  import { Select, type Messages } from '@puzzles/board/unstable';
  import type { Choices } from '../forms/choices';
  import { harderThan, labelledDifficulties } from '../forms/difficulty';
  import type { PrintMessages } from './messages';

  interface Props {
    choices: Choices;
    messages: Messages;
    words: PrintMessages;
    onchange: (change: Partial<Choices>) => void;
  }

  let { choices, messages, words, onchange }: Props = $props();

  const NONE = 'none' as const;
  const harder = $derived(choices.level ? harderThan(choices.level) : []);
</script>

<Select
  labelled
  label={words.risesTo}
  value={choices.risesTo ?? NONE}
  options={[[NONE, words.noRise] as const, ...labelledDifficulties(harder, messages, words)]}
  onchange={(last) => onchange({ risesTo: last === NONE ? null : last })}
/>
