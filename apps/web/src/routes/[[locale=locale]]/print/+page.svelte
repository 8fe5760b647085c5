<script lang="ts">
  import { onMount } from 'svelte';
  import { PackForm } from '$lib/print/pack-form.svelte';
  import PackMaker from '$lib/print/PackMaker.svelte';
  import { usualPaper } from '$lib/print/printer';
  import { readOrder } from '$lib/print/stored-order';
  import Meta from '$lib/site/Meta.svelte';
  import { progress } from '$lib/site/player';
  import type { PageProps, Snapshot } from './$types';

  let { data }: PageProps = $props();

  const { language, words } = $derived(data);
  const form = new PackForm();

  onMount(() => {
    form.paper = usualPaper(navigator.language);
    form.symbols = progress.settings.symbols;
  });

  // SvelteKit keeps this in `sessionStorage`, and restores it after a reload or Back.
  export const snapshot: Snapshot<unknown> = {
    capture: () => readOrder(form),
    restore: (stored) => form.restore(stored),
  };
</script>

<Meta title={words.title} description={words.description} />

<PackMaker {form} {language} {words} />
