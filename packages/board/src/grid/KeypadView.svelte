<!-- @component A key for each digit from 1, and one to erase. -->
<script lang="ts">
  import { Delete } from 'lucide';
  import type { Messages } from '../messages';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    /** The highest digit that needs a key. There are at least five. */
    highest: number;
    /** The digits that can be used now, by default all. The others keep their places, dimmed. */
    digits?: readonly number[];
    notesMode?: boolean;
    unavailable?: boolean;
    /** In Digit first, the key that a tap on a cell uses, or `null` before one is chosen. */
    chosen?: number | 'erase' | null;
    messages: Messages;
    onenter: (digit: number, withShift: boolean) => void;
    onerase: () => void;
  }

  let { highest, digits, notesMode, unavailable, chosen, messages, onenter, onerase }: Props = $props();

  const USUAL_DIGITS = 5;

  const count = $derived(Math.max(USUAL_DIGITS, highest));
  const pressed = (key: number | 'erase'): boolean | undefined =>
    chosen === undefined ? undefined : chosen === key;
</script>

<div
  class={['pz-keypad', { 'pz-notes-mode': notesMode, 'pz-many-keys': count > USUAL_DIGITS }]}
  part="keypad"
  role="group"
  aria-label={messages.keypad}
  style:--pz-keys={count + 1}
  style:--pz-half={Math.ceil((count + 1) / 2)}
>
  {#each { length: count }, index (index)}
    {const digit = $derived(index + 1)}
    {const fits = $derived(digits?.includes(digit) ?? true)}
    <button
      type="button"
      class="pz-control"
      part="key"
      aria-disabled={unavailable || !fits}
      aria-pressed={pressed(digit)}
      onclick={(event) => fits && onenter(digit, event.shiftKey)}
    >
      {digit}
    </button>
  {/each}
  <button
    type="button"
    class="pz-tool"
    part="key"
    aria-disabled={unavailable}
    aria-pressed={pressed('erase')}
    onclick={onerase}
  >
    <Icon icon={Delete} />{messages.erase}
  </button>
</div>
