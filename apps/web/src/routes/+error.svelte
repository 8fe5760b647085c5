<script lang="ts">
  import type { BasicLanguage } from '@puzzles/board/unstable';
  import { page } from '$app/state';
  import { linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';

  const site: SiteMessages = $derived(page.data.site);
  const language: BasicLanguage = $derived(page.data.language);
  const missing = $derived(page.status === 404);
  const message = $derived(missing ? site.notFound : site.broken);
</script>

<svelte:head><title>{message}</title></svelte:head>

<header class="intro">
  <h1>{message}</h1>
  {#if !missing}<p>{site.checkConnection}</p>{/if}
</header>
<div class="pz-actions">
  {#if !missing}
    <button type="button" class="pz-button pz-primary" onclick={() => location.reload()}>
      {language.messages.tryAgain}
    </button>
  {/if}
  <a class={['pz-button', { 'pz-primary': missing }]} href={linkTo('')} data-sveltekit-reload>
    {site.toHome}
  </a>
</div>
