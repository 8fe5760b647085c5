<!-- @component The buttons that make a PDF and deal other puzzles, with the PDF's progress and a way to stop. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { Download, Shuffle, X } from 'lucide';
  import type { PrintMessages } from './messages';
  import { shareDone, type Stage } from './stage';

  interface Props {
    /** `null` unless a PDF is being made. */
    stage: Stage | null;
    /** What became of the last one. */
    outcome: string;
    failed: boolean;
    words: PrintMessages;
    ondownload: () => void;
    oncancel: () => void;
    onshuffle: () => void;
  }

  let { stage, outcome, failed, words, ondownload, oncancel, onshuffle }: Props = $props();
</script>

<div class="buttons">
  <!-- One button downloads and cancels, so that the focus stays on it. The second click of a double click does not cancel. -->
  <button
    type="button"
    class={['pz-button', { 'pz-primary': !stage }]}
    onclick={({ detail }) => (stage ? detail < 2 && oncancel() : ondownload())}
  >
    <Icon icon={stage ? X : Download} />{stage ? words.cancel : words.download}
  </button>
  <button type="button" class="pz-button" onclick={({ detail }) => detail < 2 && onshuffle()}>
    <Icon icon={Shuffle} />{words.shuffle}
  </button>
</div>
<div class="state">
  <p role="status" class={{ failed: !stage && failed }}>
    {stage ? words.stages[stage.name] : outcome}
  </p>
  {#if stage}
    <progress aria-label={words.progress} value={shareDone(stage)}></progress>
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
    margin: var(--pz-2) 0;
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
