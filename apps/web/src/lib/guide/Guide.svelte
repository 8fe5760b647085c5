<!-- @component The guide under a game. An example's board, and the code for it, load when the reader scrolls near it. -->
<script lang="ts">
  import './Guide.css';
  import type { Messages } from '@puzzles/board/unstable';
  import type { RenderedGuide } from './render-guide';

  let { guide, messages }: { guide: RenderedGuide; messages: Messages } = $props();

  const { html, examples, words } = $derived(guide);
  let article: HTMLElement;

  $effect(() => {
    const unmounts: (() => void)[] = [];
    const observers = Object.entries(examples).map(([id, example]) => {
      const figure = article.querySelector(`#${id} figure`) as HTMLElement;
      const observer = new IntersectionObserver(
        async (entries) => {
          if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
          observer.disconnect();
          // If the download fails, the prerendered text of the example stays.
          const loaded = await import('./mount-example').catch(() => null);
          if (loaded && figure.isConnected)
            unmounts.push(loaded.mountExample(figure, { example, words, messages }));
        },
        { rootMargin: '600px' },
      );
      observer.observe(figure);
      return observer;
    });
    return () => {
      for (const observer of observers) observer.disconnect();
      for (const unmount of unmounts) unmount();
    };
  });
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- Svelte rendered it from the site's own catalogues. -->
<article class="guide" bind:this={article}>{@html html}</article>
