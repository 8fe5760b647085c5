<!-- @component What can be done with a proper puzzle: play, share, print, or save a picture. -->
<script lang="ts">
  import { Icon, type Language } from '@puzzles/board/unstable';
  import type { AnyPuzzle, Grid, Settings } from '@puzzles/play';
  import { FileCode, FileImage, Play, Printer, Share2 } from 'lucide';
  import { linkTo, puzzlePath, shareUrl } from '$lib/site/links';
  import type { SolverMessages } from './messages';
  import Tool from '$lib/site/Tool.svelte';
  import type { SolvedPuzzle } from './solver-state.svelte';

  interface Props {
    puzzle: AnyPuzzle;
    solved: SolvedPuzzle;
    /** The board as it stands, which is what a picture shows. */
    grid: Grid;
    symbols: Settings['symbols'];
    language: Language;
    words: SolverMessages;
  }

  let { puzzle, solved, grid, symbols, language, words }: Props = $props();

  const { locale, messages } = $derived(language);
  const { code, number } = $derived(solved);
  let notice: 'linkCopied' | 'copyLink' | 'printing' | 'failed' | null = $state(null);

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
    const { savePicture } = await import('./picture');
    await savePicture(kind, { puzzle, number }, { grid, symbols, locale });
  }
</script>

<a class="pz-button pz-primary" href={linkTo(puzzlePath(code))}><Icon icon={Play} />{words.play}</a>
<div class="pz-tools pz-tools-second">
  <Tool icon={Share2} label={messages.tools.share} onclick={share} />
  <Tool
    icon={Printer}
    label={messages.tools.print}
    enabled={notice !== 'printing'}
    onclick={() => attempt(print())}
  />
  <Tool icon={FileCode} label={words.saveAs('SVG')} onclick={() => attempt(save('svg'))} />
  <Tool icon={FileImage} label={words.saveAs('PNG')} onclick={() => attempt(save('png'))} />
</div>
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

<style>
  [role='status'] {
    font-size: 0.875rem;
    text-align: center;
  }
</style>
