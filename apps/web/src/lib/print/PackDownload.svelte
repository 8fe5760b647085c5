<!-- @component Makes the PDF, with its progress and a way to stop. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import type { Locale } from '@puzzles/grid';
  import { proxy } from 'comlink';
  import { Download, Shuffle, X } from 'lucide';
  import { download } from '$lib/site/download';
  import type { PrintMessages } from './messages';
  import type { Order } from './order.svelte';
  import { openPrinter } from './open-printer';
  import { packFileName } from './recipe';
  import type { Stage } from './work';

  interface Props {
    order: Order;
    locale: Locale;
    words: PrintMessages;
    /** Whether the form is in order. If not, it has shown why. */
    check: () => Promise<boolean>;
  }

  let { order, locale, words, check }: Props = $props();

  const printer = openPrinter();
  let stage: Stage | null = $state.raw(null);
  let outcome: 'ready' | 'cancelled' | 'failed' | null = $state(null);

  async function make(): Promise<void> {
    if (!(await check()) || stage) return;
    const { recipe } = order;
    const layout = order.layout(locale);
    let open = true;
    // Reports come by a channel of their own, so one can arrive after the end.
    const report = (latest: Stage): void => void (open && (stage = latest));
    report({ name: 'dealing', done: 0, total: recipe.count });
    try {
      const file = await printer.run((work) => work.pack(recipe, layout, proxy(report)));
      if (file) download(file, packFileName(recipe));
      outcome = file ? 'ready' : 'cancelled';
    } catch {
      outcome = 'failed';
    }
    open = false;
    stage = null;
  }

  $effect(() => {
    void [order.recipe, order.layout(locale)];
    outcome = null;
  });

  $effect(() => () => printer.cancel());
</script>

<div class="buttons">
  <!-- One button for both, so that the keyboard's focus stays on it. -->
  <button
    type="button"
    class={['pz-button', { 'pz-primary': !stage }]}
    onclick={({ detail }) => (stage ? detail < 2 && printer.cancel() : make())}
  >
    <Icon icon={stage ? X : Download} />{stage ? words.cancel : words.download}
  </button>
  <button type="button" class="pz-button" onclick={() => order.shuffle()}>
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
