<!-- @component Makes the PDF, with its progress and a way to stop. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { isCancellation } from '@puzzles/board/unstable-worker';
  import type { Locale } from '@puzzles/grid';
  import { Download, Shuffle, X } from 'lucide';
  import { download } from '$lib/site/download';
  import type { PrintMessages } from './messages';
  import type { PackForm } from './pack-form.svelte';
  import { createPrintWorker } from './printer';
  import type { Stage } from './work';

  interface Props {
    form: PackForm;
    locale: Locale;
    words: PrintMessages;
    /** Whether the form is valid. If not, it has shown why. */
    check: () => Promise<boolean>;
  }

  let { form, locale, words, check }: Props = $props();

  const worker = createPrintWorker();
  let stage: Stage | null = $state.raw(null);
  let outcome: 'ready' | 'cancelled' | 'failed' | null = $state(null);

  async function make(): Promise<void> {
    if (!(await check()) || stage) return;
    const { contents, fileName } = form;
    stage = { name: 'generating', done: 0, total: contents.count };
    try {
      const file = await worker.call('pack', contents, form.layout(locale), (latest) => (stage = latest));
      download(file, fileName);
      outcome = 'ready';
    } catch (error) {
      outcome = isCancellation(error) ? 'cancelled' : 'failed';
    }
    stage = null;
  }

  // The outcome is about the last pack, so any change to the form clears it.
  $effect(() => {
    void [form.contents, form.layout(locale)];
    outcome = null;
  });

  $effect(() => () => worker.close());
</script>

<div class="buttons">
  <!-- One button downloads and cancels, so that the focus stays on it. The second click of a double click does not cancel. -->
  <button
    type="button"
    class={['pz-button', { 'pz-primary': !stage }]}
    onclick={({ detail }) => (stage ? detail < 2 && worker.cancel() : make())}
  >
    <Icon icon={stage ? X : Download} />{stage ? words.cancel : words.download}
  </button>
  <button type="button" class="pz-button" onclick={() => form.shuffle()}>
    <Icon icon={Shuffle} />{words.shuffle}
  </button>
</div>
<div class="state">
  <p role="status" class={{ failed: !stage && outcome === 'failed' }}>
    {stage ? words.stages[stage.name] : outcome && words.outcomes[outcome]}
  </p>
  {#if stage}
    <progress
      aria-label={words.progress}
      max={2 * stage.total}
      value={stage.done + (stage.name === 'drawing' ? stage.total : 0)}
    ></progress>
  {/if}
</div>

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10.5rem, 1fr));
    gap: var(--pz-3);
    margin-top: var(--pz-3);
  }

  .state {
    display: flex;
    gap: var(--pz-3);
    align-items: center;
    min-height: var(--pz-target);
  }

  p {
    margin: 0;
    color: var(--pz-muted);
    font-size: 0.875rem;
  }

  .failed {
    color: var(--pz-error);
  }

  progress {
    flex: 0 0 calc(50% - var(--pz-3) / 2);
    margin-left: auto;
    accent-color: var(--pz-accent);
  }
</style>
