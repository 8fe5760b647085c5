<!-- @component What can be done with a proper puzzle: play, share, print, or save a picture. -->
<script lang="ts">
  import { Icon, type Language } from '@puzzles/board/svelte';
  import type { AnyPuzzle, Grid, Settings } from '@puzzles/play';
  import { FileCode, FileImage, Play, Printer, Share2 } from 'lucide';
  import { printPuzzle } from '$lib/print/print-puzzle';
  import { linkTo, puzzlePath, shareUrl } from '$lib/site/links';
  import type { SolverMessages } from './messages';
  import { savePicture } from './picture';
  import Tool from './Tool.svelte';
  import type { Proper } from './verdict';

  interface Props {
    puzzle: AnyPuzzle;
    proper: Proper;
    /** The board as it stands, which is what a picture shows. */
    grid: Grid;
    symbols: Settings['symbols'];
    language: Language;
    words: SolverMessages;
  }

  let { puzzle, proper, grid, symbols, language, words }: Props = $props();

  const { locale, messages } = $derived(language);
  const { code, number } = $derived(proper);
  let notice: 'linkCopied' | 'copyLink' | 'printing' | 'failed' | null = $state(null);

  async function attempt(task: () => Promise<void>, meanwhile: typeof notice = null): Promise<void> {
    notice = meanwhile;
    notice = await task().then(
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

  const print = (): Promise<void> =>
    attempt(() => printPuzzle({ puzzle, number }, { locale, symbols }), 'printing');
  const save = (kind: 'svg' | 'png'): Promise<void> =>
    attempt(() => savePicture(kind, { puzzle, number }, { grid, symbols }));
</script>

<a class="pz-button pz-primary" href={linkTo(puzzlePath(code))}><Icon icon={Play} />{words.play}</a>
<div class="pz-tools pz-tools-second">
  <Tool icon={Share2} label={messages.tools.share} onclick={share} />
  <Tool icon={Printer} label={messages.tools.print} enabled={notice !== 'printing'} onclick={print} />
  <Tool icon={FileCode} label={words.saveAs('SVG')} onclick={() => save('svg')} />
  <Tool icon={FileImage} label={words.saveAs('PNG')} onclick={() => save('png')} />
</div>
<div role="status">
  {#if notice === 'copyLink'}
    <label class="field">
      {messages.notices.copyLink}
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
