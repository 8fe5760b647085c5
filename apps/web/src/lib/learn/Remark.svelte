<!-- @component A box beside a lesson's board, with an instruction, a hint or feedback. -->
<script lang="ts">
  import { Prose } from '@puzzles/board/unstable';

  interface Props {
    label?: string;
    title: string;
    text: string;
    tone?: 'plain' | 'success' | 'error';
  }

  let { label, title, text, tone = 'plain' }: Props = $props();
</script>

<div class="remark {tone}">
  {#if label}<p class="pz-label">{label}</p>{/if}
  <h2>{title}</h2>
  <p><Prose {text} /></p>
</div>

<style>
  .remark {
    display: grid;
    gap: var(--pz-1);
    padding: var(--pz-3) var(--pz-4);
    border: 1px solid var(--pz-line);
    border-radius: var(--pz-radius);
    background: var(--pz-surface);
  }

  .success {
    border-color: var(--pz-accent);
    background: var(--pz-tint);
  }

  .error {
    border-color: var(--pz-error);
    border-style: dashed;
  }

  h2 {
    margin: 0;
    font-size: 1rem;
    font-weight: 650;
    line-height: 1.3;
    letter-spacing: 0;
  }

  .error h2 {
    color: var(--pz-error);
  }

  p {
    margin: 0;
    line-height: 1.45;
  }
</style>
