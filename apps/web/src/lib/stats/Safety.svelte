<!-- @component What can delete a player's progress, and what protects it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isPersistent } from '$lib/site/persistence';
  import { persistenceAnswered } from '$lib/site/player';
  import type { StatsMessages } from './messages';

  let { words }: { words: StatsMessages['safety'] } = $props();

  /** Only Safari's engine deletes progress after a week, so only there is the warning unfolded. */
  const isSafari = navigator.vendor.startsWith('Apple');
  let persistent = $state(false);

  onMount(() => {
    const update = async (): Promise<void> => void (persistent = await isPersistent());
    void update();
    void persistenceAnswered.then(update);
  });
</script>

<details class="folded" open={isSafari && !persistent}>
  <summary>{words.title}</summary>
  <p class="muted">{words.clearing}</p>
  <p class="muted">{persistent ? words.persistent : `${words.notPersistent} ${words.safari}`}</p>
</details>

<style>
  p {
    margin-top: 0;
  }
</style>
