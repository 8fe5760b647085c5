<!-- @component The way back to the whole picture, to correct the board's outline or to read another puzzle in it. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { Crop } from 'lucide';
  import type { ScanMessages } from './messages';
  import type { Scanner } from './scanner.svelte';

  let { scanner, words }: { scanner: Scanner; words: ScanMessages } = $props();
</script>

<button
  type="button"
  class="pz-button"
  aria-haspopup="dialog"
  onclick={() => scanner.picture && scanner.adjust(scanner.picture.framing)}
>
  <Icon icon={Crop} />{words.corners.title}
</button>

<style>
  button.pz-button {
    flex: 1;
    padding: 0 var(--pz-2);
    font-size: 0.875rem;
    line-height: 1.15;
  }
</style>
