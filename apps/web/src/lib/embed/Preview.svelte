<!-- @component The real element or the real iframe, as the snippet gives it, except that it saves nothing. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { linkTo } from '$lib/site/links';
  import { progress } from '$lib/site/player';
  import TextField from '../forms/TextField.svelte';
  import type { EmbedChoices } from './choices';
  import type { EmbedMessages } from './messages';
  import { attributesOf, FRAME_WIDTH, frameHeight, frameUrl } from './snippet';

  /** While something is `missing` there is no puzzle, and that text shows instead. */
  let { choices, missing, embed }: { choices: EmbedChoices; missing: string; embed: EmbedMessages } =
    $props();

  /** The day of a series to show, once the editor has chosen one. */
  let chosenDate: string | null = $state(null);
  // Without a date the board is as readers see it today, with its list of earlier days.
  const date = $derived(chosenDate === null || chosenDate === progress.today ? '' : chosenDate);
  const unsaved = $derived(missing ? null : { ...choices, storageKey: null, date });
  let script: 'loading' | 'ready' | 'unreachable' = $state('loading');
  const game = $derived(choices.game);
  const showsElement = $derived.by(() => script === 'ready' && !missing && choices.kind === 'script');

  /**
   * Shows the game's element, and keeps its attributes up to date. With `<svelte:element>` and a spread, Svelte's
   * code for those two would go into the file that every page loads.
   */
  function showBoard(parent: Element): () => void {
    const board = parent.appendChild(document.createElement(`${game}-board`));
    $effect(() => {
      const attributes = Object.entries(unsaved ? attributesOf(unsaved) : {});
      for (const [name, value] of attributes) board.setAttribute(name, value);
      return () => attributes.forEach(([name]) => board.removeAttribute(name));
    });
    return () => board.remove();
  }

  onMount(() => {
    if (customElements.get('takuzu-board')) return void (script = 'ready');
    const tag = document.createElement('script');
    tag.src = linkTo('puzzles.js', 'en');
    tag.onload = () => (script = 'ready');
    tag.onerror = () => (script = 'unreachable');
    document.head.append(tag);
    return () => tag.remove();
  });
</script>

{#if choices.source === 'series' && !missing}
  <div class="date">
    <TextField
      type="date"
      label={embed.previewDate}
      value={chosenDate ?? progress.today}
      oninput={(value) => (chosenDate = value)}
    />
  </div>
{/if}
<div class={['preview', { waiting: script === 'loading' && !missing }]} {@attach showsElement && showBoard}>
  {#if script === 'unreachable' || !unsaved}
    <p class="muted">{missing || embed.offline}</p>
  {:else if script === 'ready' && unsaved.kind === 'iframe'}
    {const src = $derived(frameUrl(unsaved, linkTo('', 'en')))}
    <!-- A new iframe each time, because a changed address would add to the browser's history. -->
    {#key src}
      <iframe {src} title={embed.preview} width={FRAME_WIDTH} height={frameHeight(unsaved)}></iframe>
    {/key}
  {/if}
</div>

<style>
  .date {
    margin-bottom: var(--pz-3);
  }

  .preview {
    display: grid;
    grid-template-columns: minmax(0, 442px);
    justify-content: center;
  }

  /* About the board's height, so that what is under it stays out of sight until the board arrives. */
  .waiting {
    min-height: 780px;
  }

  .preview > :global(*) {
    max-width: 100%;
    border: 1px solid var(--pz-line);
    border-radius: var(--pz-radius);
  }

  p {
    margin: 0;
    padding: var(--pz-7) var(--pz-5);
    text-align: center;
  }
</style>
