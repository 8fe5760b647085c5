<!-- @component A key for each digit from 1, and one to erase. -->
<script lang="ts">
  import { Delete } from 'lucide';
  import type { Messages } from '../messages';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    /** The highest digit that needs a place. There are at least five places. */
    highest: number;
    /** The digits that have a key now, by default all. The places of the others stay empty. */
    digits?: readonly number[];
    notesMode?: boolean;
    unavailable?: boolean;
    messages: Messages;
    onenter: (digit: number, withShift: boolean) => void;
    onerase: () => void;
  }

  let { highest, digits, notesMode, unavailable, messages, onenter, onerase }: Props = $props();

  const USUAL_PLACES = 5;

  const places = $derived(Math.max(USUAL_PLACES, highest));
</script>

<div
  class={['pz-keypad', { 'pz-notes-mode': notesMode, 'pz-many-keys': places > USUAL_PLACES }]}
  part="keypad"
  role="group"
  aria-label={messages.keypad}
  style:--pz-keys={places + 1}
  style:--pz-half={Math.ceil((places + 1) / 2)}
>
  {#each { length: places }, index (index)}
    {#if digits?.includes(index + 1) ?? true}
      <button
        type="button"
        class="pz-control"
        part="key"
        aria-disabled={unavailable}
        onclick={(event) => onenter(index + 1, event.shiftKey)}
      >
        {index + 1}
      </button>
    {:else}
      <span class="pz-no-key"></span>
    {/if}
  {/each}
  <button type="button" class="pz-tool" part="key" aria-disabled={unavailable} onclick={onerase}>
    <Icon icon={Delete} />{messages.erase}
  </button>
</div>
