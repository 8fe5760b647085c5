<!-- @component Says that the worker is busy. -->
<script lang="ts">
  import type { SolverMessages } from './messages';

  let { words }: { words: SolverMessages } = $props();
</script>

<p>{words.working}<progress aria-label={words.working}></progress></p>

<style>
  p {
    display: flex;
    gap: var(--pz-3);
    align-items: center;
    justify-content: space-between;
    margin: var(--pz-2) 0 0;
  }

  progress {
    min-width: 0;
    accent-color: var(--pz-accent);
  }
</style>
