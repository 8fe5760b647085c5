<!-- @component The digits that the chosen cell's region can take. -->
<script lang="ts">
  import type { Session } from '@puzzles/play';
  import { Delete } from 'lucide';
  import type { Messages } from '../messages';
  import Icon from '../ui/Icon.svelte';
  import { reactive } from '../reactive.svelte';

  let { session, messages }: { session: Session | null; messages: Messages } = $props();

  const live = reactive(() => session);
  const cursor = $derived(live()?.cursor ?? 0);
  const digits = $derived(session?.valuesAt(cursor) ?? []);
  // Every digit keeps its place from region to region, so that the player need not look for it.
  const places = $derived(Math.max(5, ...(session?.solution.map(Number) ?? [])));
  const notesMode = $derived(live()?.notesMode);
  const unavailable = $derived(!session || session.puzzle.givens[cursor] !== null || live()?.attempt.paused);
</script>

<div
  class={['pz-keypad', { 'pz-pencil': notesMode, 'pz-many': places > 5 }]}
  part="keypad"
  role="group"
  aria-label={messages.keypad}
  style:--pz-keys={places + 1}
  style:--pz-half={Math.ceil((places + 1) / 2)}
>
  {#each { length: places }, index (index)}
    {#if digits.includes(index + 1)}
      <button
        type="button"
        part="key"
        aria-disabled={unavailable}
        onclick={(event) => session?.enter(index + 1, event.shiftKey)}
      >
        {index + 1}
      </button>
    {:else}
      <span class="pz-no-key"></span>
    {/if}
  {/each}
  <button
    type="button"
    class="pz-tool"
    part="key"
    aria-disabled={unavailable}
    onclick={() => session?.clear()}
  >
    <Icon icon={Delete} />{messages.erase}
  </button>
</div>
