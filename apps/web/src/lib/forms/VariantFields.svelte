<!-- @component Symmetry, and the option that only the chosen game has, as cells of the grid around it. -->
<script lang="ts">
  import { Select, Switch, type Messages } from '@puzzles/board/unstable';
  import { SYMMETRIES } from '@puzzles/grid/internal';
  import { GAME_CHOICES, type Choices } from './choices';
  import type { FormMessages } from './messages';

  type Variants = Pick<Choices, 'symmetry' | 'signs' | 'largerRegions'>;

  interface Props {
    choices: Variants & Pick<Choices, 'game'>;
    messages: Messages;
    words: FormMessages;
    onchange: (change: Partial<Variants>) => void;
  }

  let { choices, messages, words, onchange }: Props = $props();

  const { option } = $derived(GAME_CHOICES[choices.game]);
  // A narrow column must not break the line within the brackets.
  const label = $derived(
    messages.settings[option].replace(/\(.*\)/, (part) => part.replaceAll(' ', '\u00a0')),
  );
</script>

<Select
  labelled
  label={words.symmetry}
  value={choices.symmetry ?? 'none'}
  options={(['none', ...SYMMETRIES] as const).map((each) => [each, words.symmetries[each]])}
  onchange={(chosen) => onchange({ symmetry: chosen === 'none' ? null : chosen })}
/>
<Switch {label} on={choices[option]} onchange={(on) => onchange({ [option]: on })} />
