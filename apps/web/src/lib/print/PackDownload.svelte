<!-- @component Makes a pack's PDF. -->
<script lang="ts">
  import { isCancellation } from '@puzzles/board/unstable-worker';
  import type { Locale } from '@puzzles/grid';
  import { download } from '$lib/site/download';
  import DownloadBar from './DownloadBar.svelte';
  import type { PrintMessages } from './messages';
  import type { PackForm } from './pack-form.svelte';
  import { createPrintWorker, failureOf, type Failure } from './printer';
  import type { Stage } from './stage';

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
  let outcome: 'ready' | 'cancelled' | 'refused' | Failure | null = $state(null);

  async function make(): Promise<void> {
    if (!(await check())) return void (outcome = 'refused');
    if (stage) return;
    const { contents, fileName } = form;
    stage = { name: 'generating', done: 0, total: contents.count };
    try {
      const file = await worker.call('pack', contents, form.layout(locale), (latest) => (stage = latest));
      download(file, fileName);
      outcome = 'ready';
    } catch (error) {
      outcome = isCancellation(error) ? 'cancelled' : failureOf(error);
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

<DownloadBar
  {stage}
  outcome={outcome ? words.outcomes[outcome] : ''}
  failed={outcome !== 'ready' && outcome !== 'cancelled'}
  {words}
  ondownload={make}
  oncancel={() => worker.cancel()}
  onshuffle={() => form.shuffle()}
/>
