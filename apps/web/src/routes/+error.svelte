<script lang="ts">
  import { page } from '$app/state';
  import { linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';

  const site: SiteMessages = $derived(page.data.site);
  const message = $derived(page.status === 404 ? site.notFound : site.broken);
</script>

<svelte:head><title>{message}</title></svelte:head>

<header class="intro"><h1>{message}</h1></header>
<a class="pz-button pz-primary" href={linkTo('')} data-sveltekit-reload>{site.toHome}</a>
