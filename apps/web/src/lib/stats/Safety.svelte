<!-- @component What can delete a player's progress, and what protects it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isPersistent } from '$lib/site/persistence';
  import { persistenceAnswered } from '$lib/site/player';
  import type { StatsMessages } from './messages';

  let { words }: { words: StatsMessages['safety'] } = $props();

  let persistent = $state(false);

  onMount(() => {
    const update = async (): Promise<void> => void (persistent = await isPersistent());
    void update();
    void persistenceAnswered.then(update);
  });
</script>

<h2 class="ruled">{words.title}</h2>
<p class="muted">{words.where}</p>
<p class="muted">{persistent ? words.persistent : `${words.notPersistent} ${words.safari}`}</p>
