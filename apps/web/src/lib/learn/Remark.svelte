<!-- @component An instruction, a hint or feedback in a lesson. -->
<script lang="ts">
  import { Prose } from '@puzzles/board/unstable';

  interface Props {
    label?: string;
    title: string;
    text: string;
    isError?: boolean;
  }

  let { label, title, text, isError = false }: Props = $props();
</script>

<div class="remark">
  {#if label}<p class="pz-label">{label}</p>{/if}
  <h2 class={{ error: isError }}>{title}</h2>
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
