<!-- @component Tells the player, once each, what has gone wrong with storage. -->
<script lang="ts">
  import type { Progress, Trouble } from '@puzzles/play';
  import type { Messages } from '../messages';
  import { reactive } from '../reactive.svelte';
  import Toast from './Toast.svelte';

  interface Props {
    progress: Progress;
    messages: Messages;
    /** Whether the warnings take up room in the page. Otherwise they are drawn as floating over it. */
    inline?: boolean;
  }

  let { progress, messages, inline }: Props = $props();

  const live = reactive(() => progress);
  let dismissed: Trouble[] = $state.raw([]);
  const undismissed = $derived(live().troubles.filter((trouble) => !dismissed.includes(trouble)));
</script>

<div class={['pz-storage-warnings', { 'pz-inline-warnings': inline }]} role="status">
  {#each undismissed as trouble (trouble)}
    <Toast
      text={messages.troubles[trouble]}
      closeLabel={messages.close}
      onclose={() => (dismissed = [...dismissed, trouble])}
    />
  {/each}
</div>
