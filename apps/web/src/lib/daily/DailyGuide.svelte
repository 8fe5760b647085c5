<!--
  @component The guide under a daily, so that a link to it leaves the daily on the page. It is fetched from the
  game's own page when such a link is first used.
-->
<script lang="ts">
  import type { BasicLanguage } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/games';
  import { on } from 'svelte/events';
  import { preloadData } from '$app/navigation';
  import type Guide from '$lib/guide/Guide.svelte';
  import type { RenderedGuide } from '$lib/guide/render-guide';
  import { linkTo } from '$lib/site/links';
  import { clickedLink, showPart, visit } from '$lib/site/page-links';

  let { game, language }: { game: GameName; language: BasicLanguage } = $props();

  const gamePage = $derived(linkTo(`${game}/`, language.locale));
  let loaded: { Guide: typeof Guide; guide: RenderedGuide; from: string } | null = $state.raw(null);

  /** Says whether the guide could be had. */
  async function load(from: string): Promise<boolean> {
    if (loaded?.from === from) return true;
    const fetched = await Promise.all([preloadData(from), import('$lib/guide/Guide.svelte')]).catch(
      () => null,
    );
    const guide: RenderedGuide | undefined =
      fetched?.[0].type === 'loaded' ? fetched[0].data.guide : undefined;
    if (!fetched || !guide || from !== gamePage) return false;
    // The guide's links are relative to the game's page, and this one is a folder deeper.
    const html = guide.html.replaceAll('href="../', 'href="../../');
    loaded = { Guide: fetched[1].default, guide: { ...guide, html }, from };
    return true;
  }

  async function followGuideLink(event: MouseEvent): Promise<void> {
    const link = clickedLink(event);
    if (!link?.hash || link.pathname !== new URL(gamePage, location.href).pathname) return;
    event.preventDefault();
    const { hash, href } = link;
    await ((await load(gamePage)) ? showPart(hash.slice(1)) : visit(href));
  }

  // It captures the click, so that it comes before the site's handler of links.
  $effect(() => on(document.body, 'click', followGuideLink, { capture: true }));

  $effect(() => {
    if (loaded) void load(gamePage);
  });
</script>

{#if loaded}<loaded.Guide guide={loaded.guide} messages={language.messages} />{/if}
