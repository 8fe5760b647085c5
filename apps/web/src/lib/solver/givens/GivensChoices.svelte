<!-- @component The level and symmetry of the givens to make. It stands in the keypad's place, and is as high. -->
<script lang="ts">
  import { Select, type Messages } from '@puzzles/board/unstable';
  import { LEVELS } from '@puzzles/games';
  import { SYMMETRIES } from '@puzzles/grid/internal';
  import type { SolverMessages } from '../messages';
  import type { GivensOrder } from './make-givens';

  interface Props {
    order: GivensOrder;
    messages: Messages;
    words: SolverMessages['givens'];
    onchange: (order: GivensOrder) => void;
  }

  let { order, messages, words, onchange }: Props = $props();
</script>

<div>
  <Select
    label={words.level}
    value={order.level}
    options={([...LEVELS, 'master'] as const).map((level) => [level, messages.levels[level]])}
    onchange={(level) => onchange({ ...order, level })}
  />
  <Select
    label={words.symmetry}
    value={order.symmetry}
    options={(['none', ...SYMMETRIES] as const).map((symmetry) => [symmetry, words.symmetries[symmetry]])}
    onchange={(symmetry) => onchange({ ...order, symmetry })}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--pz-1);
    align-items: center;
    min-height: var(--pz-key-height);
  }
</style>
