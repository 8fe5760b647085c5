<script lang="ts">
  import Builder from '$lib/embed/Builder.svelte';
  import Meta from '$lib/site/Meta.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();

  const { language, site, embed } = $derived(data);
</script>

<Meta title={embed.title} description={embed.description} />

<header class="intro">
  <h1>{embed.title}</h1>
  <p>{embed.description}</p>
</header>

<Builder {language} {site} {embed} />
