<!-- @component An instruction, a hint or feedback in a lesson. -->
<script lang="ts">
  import { PartText, Prose, type Reading } from '@puzzles/board/unstable';

  interface Props {
    label?: string;
    title: string;
    /** Comes before the text, where a long one cannot push it out of sight. */
    aside?: string;
    text: string;
    /** Takes the place of `text`, if that is read in parts. */
    reading?: Reading | null;
    isError?: boolean;
  }

  let { label, title, aside, text, reading, isError = false }: Props = $props();
</script>

<div class="remark">
  {#if label}<p class="pz-label">{label}</p>{/if}
  <h2 class={{ error: isError }}>
    {title}{#if reading}<span class="muted">&ensp;{reading.at + 1}/{reading.parts.length}</span>{/if}
  </h2>
  {#if aside && !reading?.at}<p class="muted">{aside}</p>{/if}
  <p aria-atomic="true">
    {#if reading}<PartText {reading} />{:else}<Prose {text} />{/if}
  </p>
</div>

<style>
  .remark {
    display: grid;
    gap: 0.15em;
  }

  h2 {
    margin: 0;
    font: inherit;
    font-weight: 650;
    letter-spacing: 0;
  }

  span {
    font-weight: 400;
    font-variant-numeric: tabular-nums;
  }

  .error {
    color: var(--pz-error);
  }

  p {
    margin: 0;
  }
</style>
