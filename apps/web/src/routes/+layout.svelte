<script lang="ts">
  import '@puzzles/board/unstable.css';
  import '$lib/styles/site.css';
  import { followStorage, StorageWarnings, reactive } from '@puzzles/board/unstable';
  import { afterNavigate } from '$app/navigation';
  import Footer from '$lib/site/Footer.svelte';
  import Header from '$lib/site/Header.svelte';
  import LanguageOffer from '$lib/site/LanguageOffer.svelte';
  import Offline from '$lib/site/Offline.svelte';
  import { progress } from '$lib/site/player';
  import type { LayoutProps } from './$types';

  let { data, children }: LayoutProps = $props();

  const { language, site } = $derived(data);
  const live = reactive(() => progress);

  $effect(() => followStorage(progress));

  $effect(() => {
    document.documentElement.lang = language.locale;
    document.documentElement.dataset.theme = live().settings.theme;
  });

  // The build's canonical link and link preview describe the page that was loaded. Browsers read them for their
  // Share menu, so they must not outlast it.
  afterNavigate(({ from, to, type }) => {
    if (type === 'enter' || from?.url.pathname === to?.url.pathname) return;
    for (const tag of document.querySelectorAll('[data-first-page]')) tag.remove();
  });
</script>

<Offline locale={language.locale} />

<a class="skip pz-button" href="#content">{site.skip}</a>
<Header {language} {site} />
<main id="content">{@render children()}</main>
<Footer locale={language.locale} {site} />
<div class="toasts">
  <StorageWarnings {progress} messages={language.messages} />
  <LanguageOffer locale={language.locale} {site} closeLabel={language.messages.close} />
</div>

<style>
  .skip {
    position: absolute;
    top: var(--pz-1);
    left: var(--pz-1);
    z-index: 9;
  }

  .skip:not(:focus) {
    translate: 0 -200%;
  }

  .toasts {
    position: fixed;
    inset: auto var(--pz-3) var(--pz-3);
    z-index: 5;
    display: grid;
    gap: var(--pz-2);
    justify-items: center;
    pointer-events: none;
  }

  .toasts > :global(*) {
    pointer-events: auto;
  }
</style>
