<!-- @component The guide under a game. Each example gets its board, and the code for it, as the reader comes near. -->
<script lang="ts">
  import './guide.css';
  import type { Messages } from '@puzzles/board/svelte';
  import type { RenderedGuide } from './render-guide';

  let { guide, messages }: { guide: RenderedGuide; messages: Messages } = $props();

  let article: HTMLElement;

  $effect(() => {
    const { examples, words } = guide;
    const unmounts: (() => void)[] = [];
    const observer = new IntersectionObserver(
      (entries) =>
        entries.forEach(({ isIntersecting, target }) => isIntersecting && wake(target as HTMLElement)),
      { rootMargin: '600px' },
    );
    async function wake(figure: HTMLElement): Promise<void> {
      // Without its board an example can still be read.
      const loaded = await import('./mount-example').catch(() => null);
      const id = figure.dataset.example;
      if (!loaded || !id || !figure.isConnected) return;
      delete figure.dataset.example;
      observer.unobserve(figure);
      unmounts.push(loaded.mountExample(figure, { example: examples[id], words, messages }));
    }
    for (const figure of article.querySelectorAll('[data-example]')) observer.observe(figure);
    return () => {
      observer.disconnect();
      for (const unmount of unmounts) unmount();
    };
  });
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- Svelte rendered it from the site's own catalogues. -->
<article class="guide" bind:this={article}>{@html guide.html}</article>
