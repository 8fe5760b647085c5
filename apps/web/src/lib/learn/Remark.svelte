<!-- @component An instruction, a hint or feedback in a lesson. -->
<script lang="ts">
  import { Prose } from '@puzzles/board/unstable';

  interface Props {
    label?: string;
    title: string;
    /** Comes before the text, where a long one cannot push it out of sight. */
    aside?: string;
    text: string;
    isError?: boolean;
  }

  let { label, title, aside, text, isError = false }: Props = $props();
</script>

<div class="remark">
  {#if label}<p class="pz-label">{label}</p>{/if}
  <h2 class={{ error: isError }}>{title}</h2>
  {#if aside}<p class="muted">{aside}</p>{/if}
  <p><Prose {text} /></p>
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

  .error {
    color: var(--pz-error);
  }

  p {
    margin: 0;
  }
</style>
