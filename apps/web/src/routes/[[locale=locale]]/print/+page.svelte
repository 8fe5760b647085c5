<script lang="ts">
  import PackMaker from '$lib/print/PackMaker.svelte';
  import Meta from '$lib/site/Meta.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  const { language, words } = $derived(data);
</script>

<Meta title={words.title} description={words.description} />

<PackMaker {language} {words} />
