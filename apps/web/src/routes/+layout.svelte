<script lang="ts">
  import '@puzzles/board/unstable.css';
  import '$lib/styles/site.css';
  import { followStorage, reactive } from '@puzzles/board/unstable';
  import { afterNavigate } from '$app/navigation';
  import { keepEarlyChoices } from '$lib/site/early-choices';
  import { overlayEntry } from '$lib/site/overlay.svelte';
  import Footer from '$lib/site/Footer.svelte';
  import Header from '$lib/site/Header.svelte';
  import Offline from '$lib/site/Offline.svelte';
  import { CONTENT_ID, followArrivals, followLink } from '$lib/site/page-links';
  import { progress } from '$lib/site/player';
  import SiteNotices from '$lib/site/SiteNotices.svelte';
  import type { LayoutProps } from './$types';

  let { data, children }: LayoutProps = $props();

  const { language, site } = $derived(data);
  const live = reactive(() => progress);

  $effect(() => followStorage(progress));

  $effect(() => {
    document.documentElement.lang = language.locale;
    document.documentElement.dataset.theme = live().settings.theme;
  });

  afterNavigate(() => overlayEntry?.skip());
  followArrivals();
  keepEarlyChoices();

  // The build's canonical link and link preview describe the page that was loaded. Browsers read them for their
  // Share menu, so they must not outlast it.
  afterNavigate(({ from, to, type }) => {
    if (type === 'enter' || from?.url.pathname === to?.url.pathname) return;
    for (const tag of document.querySelectorAll('[data-first-page]')) tag.remove();
  });
</script>

<svelte:body onclick={followLink} />

<Offline locale={language.locale} />

<a class="skip pz-button" href="#{CONTENT_ID}">{site.skip}</a>
<Header {language} {site} />
<main id={CONTENT_ID}>{@render children()}</main>
<Footer locale={language.locale} {site} />
<SiteNotices {language} {site} />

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
</style>
