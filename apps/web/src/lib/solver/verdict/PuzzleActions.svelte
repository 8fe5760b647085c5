<!-- @component What can be done with a proper puzzle: play, share, print, or save a picture. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { encodePosition, type AnyPosition, type Grid } from '@puzzles/play';
  import { FileDown, Play, Share2 } from 'lucide';
  import Fold from '$lib/forms/Fold.svelte';
  import { linkTo, puzzlePath, shareUrl } from '$lib/site/links';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { SolverTexts } from '../messages';
  import type { SolverModel } from '../solver-model.svelte';
  import type { SolvedPuzzle } from '../solver-state.svelte';

  interface Props {
    model: SolverModel;
    solved: SolvedPuzzle;
    /** The board as it stands at the step that is shown. */
    grid: Grid;
    texts: SolverTexts;
  }

  let { model, solved, grid, texts }: Props = $props();

  const { words } = $derived(texts);
  const { locale, messages } = $derived(texts.language);
  const { symbols } = $derived(model);
  const { draft: puzzle, input } = $derived(model.editor);
  const { code, number } = $derived(solved);
  // Step 0 is the givens, or the player's own game, to which the plain link leads back.
  const isUnderWay = $derived(
    model.solver.step > 0 && grid.includes(null) && grid.some((value, cell) => value !== puzzle.givens[cell]),
  );
  const at = $derived(isUnderWay ? `&at=${encodePosition(puzzle, { grid } as AnyPosition)}` : '');

  let root: HTMLElement;
  let notice: 'linkCopied' | 'copyLink' | 'printing' | 'failed' | null = $state(null);

  export function reveal(): void {
    root.scrollIntoView({ block: 'center' });
    root.querySelector('a')?.focus({ preventScroll: true });
  }

  async function attempt(task: Promise<void>): Promise<void> {
    notice = await task.then(
      () => null,
      () => 'failed' as const,
    );
  }

  async function share(): Promise<void> {
    try {
      await navigator.clipboard.writeText(shareUrl(code));
      notice = 'linkCopied';
    } catch {
      notice = 'copyLink';
    }
  }

  async function print(): Promise<void> {
    notice = 'printing';
    const { printPuzzle } = await import('$lib/print/printer');
    await printPuzzle({ puzzle, number }, { locale, symbols });
  }

  async function save(kind: 'svg' | 'png'): Promise<void> {
    const { savePicture } = await import('./save-picture');
    await savePicture(kind, { puzzle, number }, { grid, symbols, locale });
  }
</script>

<div class="actions" bind:this={root}>
  <a class="pz-button" href={linkTo(puzzlePath(code) + at)}>
    <Icon icon={Play} />{isUnderWay ? words.playFromHere : words.play}
  </a>
  <button type="button" class="pz-button" onclick={share}>
    <Icon icon={Share2} />{messages.tools.share}
  </button>
  <button
    type="button"
    class="pz-button"
    aria-disabled={notice === 'printing'}
    onclick={() => notice === 'printing' || attempt(print())}
  >
    <Icon icon={FileDown} />{words.downloadPdf}
  </button>
  <div role="status">
    {#if notice === 'copyLink'}
      <label class="field">
        {messages.copyText}
        <input readonly value={shareUrl(code)} onfocus={({ currentTarget }) => currentTarget.select()} />
      </label>
    {:else if notice}
      {messages.notices[notice]}
    {/if}
  </div>
</div>
<Fold label={words.options}>
  <div class="options">
    {#if input.tapOrder}
      <SymbolsSelect {messages} value={symbols} onchange={(chosen) => model.chooseSymbols(chosen)} />
    {/if}
    <p class="muted">{words.savedPicture}</p>
    <div class="formats">
      {#each ['svg', 'png'] as const as kind (kind)}
        <button type="button" class="pz-button" onclick={() => attempt(save(kind))}>
          {words.saveAs(kind.toUpperCase())}
        </button>
      {/each}
    </div>
  </div>
</Fold>

<style>
  .actions,
  .formats {
    display: flex;
    flex-wrap: wrap;
    gap: var(--pz-1);
  }

  button {
    flex: auto;
  }

  a,
  [role='status'] {
    width: 100%;
  }

  [role='status'] {
    font-size: 0.875rem;
    text-align: center;
  }

  .options {
    display: grid;
    gap: var(--pz-2);
  }

  p {
    margin: 0;
    font-size: 0.875rem;
  }

  /* As wide as the buttons above, which reach into the page's margin on a phone. */
  @media (max-width: 559px) {
    .actions {
      margin-inline: calc(-1 * var(--pz-2));
    }
  }
</style>
