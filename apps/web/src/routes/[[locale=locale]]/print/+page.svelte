<script lang="ts">
  import '$lib/forms/form.css';
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import BookLoader from '$lib/print/BookLoader.svelte';
  import { PackForm } from '$lib/print/pack-form.svelte';
  import PackMaker from '$lib/print/PackMaker.svelte';
  import { usualPaper } from '$lib/print/printer';
  import { snapshotOf } from '$lib/print/pack-snapshot';
  import { watchFragment } from '$lib/site/fragment.svelte';
  import Meta from '$lib/site/Meta.svelte';
  import { progress } from '$lib/site/player';
  import type { PageProps, Snapshot } from './$types';

  let { data }: PageProps = $props();

  const BOOK_FRAGMENT = '#book';
  const { language, words } = $derived(data);
  const form = new PackForm();
  const hash = watchFragment();
  const isBook = $derived(hash() === BOOK_FRAGMENT);

  function choose(fragment: string): void {
    if (isBook === (fragment === BOOK_FRAGMENT)) return;
    void goto(location.pathname + location.search + fragment, {
      noScroll: true,
      keepFocus: true,
    });
  }

  onMount(() => form.startWith(usualPaper(navigator.language), progress.settings.symbols));

  // SvelteKit keeps this in `sessionStorage`, and restores it after a reload or Back.
  export const snapshot: Snapshot<unknown> = {
    capture: () => snapshotOf(form),
    restore: (stored) => form.restore(stored),
  };
</script>

<Meta title={words.title} description={words.description} />

<div class={['maker', { book: isBook }]}>
  <header class="intro">
    <h1>{words.heading}</h1>
    <div role="group" aria-label={words.kind}>
      <button type="button" class="pz-button" aria-pressed={!isBook} onclick={() => choose('')}>
        {words.pack}
      </button>
      <button type="button" class="pz-button" aria-pressed={isBook} onclick={() => choose(BOOK_FRAGMENT)}>
        {words.book}
      </button>
    </div>
    <p>{isBook ? words.bookDescription : words.description}</p>
  </header>
  {#if isBook}
    <BookLoader {language} {words} />
  {:else}
    <PackMaker {form} {language} {words} />
  {/if}
</div>

<style>
  .maker {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: var(--pz-7);
    align-items: start;
  }

  /* The footer stays out of sight until the form is there. */
  .maker > :global([aria-busy='true']) {
    min-height: 100svh;
  }

  .intro {
    margin-bottom: var(--pz-4);
  }

  [role='group'] {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--pz-2);
    max-width: 22rem;
    margin-block: var(--pz-4) var(--pz-3);
  }

  @media (min-width: 800px) {
    .maker {
      grid-template-rows: auto 1fr;
      grid-template-columns: minmax(0, 36.5rem) minmax(0, 27rem);
      justify-content: space-between;
    }

    .book {
      grid-template-columns: minmax(21rem, 2fr) minmax(0, 3fr);
      column-gap: var(--pz-6);
    }

    .maker > :global(section) {
      grid-area: 1 / 2 / 3;
      margin-top: var(--pz-6);
    }
  }
</style>
