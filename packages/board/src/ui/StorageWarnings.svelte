<!-- @component Tells the player, once each, what has gone wrong with storage. -->
<script lang="ts">
  import type { Progress, Trouble } from '@puzzles/play';
  import type { Messages } from '../messages';
  import { reactive } from '../reactive.svelte';
  import Toast from './Toast.svelte';

  let { progress, messages }: { progress: Progress; messages: Messages } = $props();

  const live = reactive(() => progress);
  let dismissed: Trouble[] = $state([]);
  const undismissed = $derived(live().troubles.filter((trouble) => !dismissed.includes(trouble)));
</script>

<div class="pz-troubles" role="status">
  {#each undismissed as trouble (trouble)}
    <Toast
      text={messages.troubles[trouble]}
      closeLabel={messages.close}
      onclose={() => dismissed.push(trouble)}
    />
  {/each}
</div>
