<!-- @component What else can make a reading improper, though every cell of the picture was read rightly. -->
<script lang="ts">
  import AdjustButton from './AdjustButton.svelte';
  import type { ScanMessages } from './messages';
  import type { ReadPicture, Scanner } from './scanner.svelte';

  let { scanner, picture, words }: { scanner: Scanner; picture: ReadPicture; words: ScanMessages } = $props();

  const { game, width, height } = $derived(picture.puzzle);
</script>

<ul>
  <li>{words.improper.size(`${width}×${height}`)}</li>
  <li>{words.improper.written[game]}</li>
</ul>
<div><AdjustButton {scanner} {words} /></div>

<style>
  ul {
    margin: var(--pz-2) 0;
    padding-left: var(--pz-4);
  }

  div {
    display: flex;
  }
</style>
