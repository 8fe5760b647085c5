<!-- @component Two facing pages of the book, with ways to turn them and to go to a section. -->
<script lang="ts">
  import { Select } from '@puzzles/board/unstable';
  import Pager from '../print/Pager.svelte';
  import { shareDone } from '../print/stage';
  import type { BookPrinter } from './book-printer.svelte';
  import LargePage from './LargePage.svelte';
  import type { Wording } from './messages';

  interface Props {
    printer: BookPrinter;
    wording: Wording;
    onturn: (page: number) => void;
    /** Leads to what is wrong with the book. */
    onrefusal: () => void;
  }

  let { printer, wording, onturn, onrefusal }: Props = $props();

  const { messages, words, book } = $derived(wording);
  const { preview, halted, job } = $derived(printer);
  const stage = $derived(job?.kind === 'preview' ? job.stage : null);
  const { left, right, page, pages, sections } = $derived(
    preview ?? { left: null, right: null, page: 1, pages: 1, sections: [] },
  );
  const lastShown = $derived(left && right ? page + 1 : page);
  const section = $derived(sections.filter((each) => each.page <= lastShown).at(-1));
  /** A page's width over its height. */
  const ratio = $derived(preview ? preview.width / preview.height : 6 / 9);

  let enlarged: { source: string; title: string } | null = $state.raw(null);

  const notice = $derived.by(() => {
    if (stage) return { text: words.stages[stage.name], label: words.cancel, act: () => printer.cancel() };
    if (job || !halted) return null;
    if (halted === 'refused') return { text: words.outcomes.refused, label: book.showFault, act: onrefusal };
    const text = halted === 'failed' ? words.noPreview : words.outcomes.cancelled;
    return { text, label: book.showPreview, act: () => void printer.draw() };
  });
</script>

{#snippet sheet(svg: string | null, number: number)}
  <div class={['sheet', { blank: preview && !svg }]}>
    {#if svg}
      {const source = $derived(`data:image/svg+xml,${encodeURIComponent(svg)}`)}
      {const title = $derived(words.page(number, pages))}
      <button
        type="button"
        class="enlarge"
        title={book.enlarge}
        aria-haspopup="dialog"
        onclick={() => (enlarged = { source, title })}
      >
        <img src={source} alt={title} />
      </button>
    {/if}
  </div>
{/snippet}

<div class="backdrop">
  <div class={['spread', { stale: notice }]} style="--ratio: {ratio}" aria-busy={stage !== null}>
    {@render sheet(left, page)}
    {@render sheet(right, lastShown)}
  </div>
  {#if notice}
    <div class={['notice', { working: stage && preview }]}>
      <p>{notice.text}</p>
      {#if stage}<progress aria-label={words.progress} value={shareDone(stage)}></progress>{/if}
      <button type="button" class="pz-button" onclick={({ detail }) => detail < 2 && notice.act()}>
        {notice.label}
      </button>
    </div>
  {/if}
</div>
{#if enlarged}
  <LargePage {...enlarged} closeLabel={messages.close} onclose={() => (enlarged = null)} />
{/if}
<p class="pz-unseen" role="status">{stage ? '' : notice?.text}</p>
<Pager
  first={page}
  last={lastShown}
  {pages}
  status={!preview ? '' : lastShown > page ? book.pages(page, pages) : words.page(page, pages)}
  {words}
  {onturn}
>
  {#if preview}
    <Select
      label={book.goTo}
      value={section?.page ?? null}
      options={sections.map(({ kind, title, page }) => [page, kind === 'title' ? book.titlePage : title])}
      onchange={onturn}
    />
  {/if}
</Pager>

<style>
  .backdrop {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    padding: clamp(var(--pz-2), 2vw, var(--pz-5));
    border-radius: var(--pz-radius);
    background: var(--pz-shade);
  }

  .backdrop > * {
    grid-area: 1 / 1;
  }

  /* The buttons under the pages stay on the screen with them. */
  .spread {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    width: min(100%, 2 * var(--ratio) * max(16rem, 100svh - 24rem));
  }

  /* Paper is white in every theme. */
  .sheet {
    position: relative;
    aspect-ratio: var(--ratio);
    background: white;
    box-shadow: 0 1px 6px rgb(0 0 0 / 18%);
    forced-color-adjust: none;
  }

  .blank {
    visibility: hidden;
  }

  .enlarge {
    padding: 0;
    border: 0;
    background: none;
    cursor: zoom-in;
  }

  .enlarge:focus-visible {
    z-index: 1;
  }

  .enlarge,
  img {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  /* The shade of the spine. */
  .sheet::after {
    position: absolute;
    inset: 0;
    background: linear-gradient(to right, rgb(0 0 0 / 10%), transparent 6%);
    content: '';
    pointer-events: none;
  }

  .sheet:first-child::after {
    scale: -1 1;
  }

  .stale img {
    opacity: 0.3;
    transition: opacity 150ms 500ms;
  }

  .notice {
    z-index: 1;
    display: grid;
    gap: var(--pz-2);
    width: min(90%, 17rem);
    padding: var(--pz-3) var(--pz-4);
    border: 1px solid var(--pz-line);
    border-radius: var(--pz-radius);
    background: var(--pz-surface);
    font-size: 0.875rem;
    text-align: center;
  }

  /* Most changes are drawn before this would show. */
  .working {
    animation: wait 600ms step-end;
  }

  @keyframes wait {
    from {
      visibility: hidden;
    }
  }

  .notice p {
    margin: 0;
  }

  progress {
    width: 100%;
    accent-color: var(--pz-accent);
  }
</style>
