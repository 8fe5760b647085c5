<!-- @component Takes a picture that is dropped or pasted anywhere on the page, and shows the scanner's dialog. -->
<script lang="ts">
  import { Icon, type Messages } from '@puzzles/board/unstable';
  import { ImageDown } from 'lucide';
  import { beforeNavigate } from '$app/navigation';
  import type { ScanMessages } from './messages';
  import { pastedPicture } from './open-picture';
  import ScanDialog from './ScanDialog.svelte';
  import type { Scanner } from './scanner.svelte';

  interface Props {
    scanner: Scanner;
    messages: Messages;
    words: ScanMessages;
    onpicture: (file: File) => void;
  }

  let { scanner, messages, words, onpicture }: Props = $props();

  /** How many elements a file has been dragged into and not yet out of. */
  let entered = $state(0);

  const hasFile = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;

  function drop(event: DragEvent): void {
    entered = 0;
    if (!hasFile(event)) return;
    // The browser would leave the page to show the file.
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) onpicture(file);
  }

  /** A reload keeps the draft but not its doubts, so a misread board would look finished. */
  const warn = (event: BeforeUnloadEvent): void => event.preventDefault();

  // The browser does not ask before a link within the site. Another language is the same page, and keeps the doubts.
  beforeNavigate(({ from, to, willUnload, cancel }) => {
    if (scanner.unchecked === 0 || willUnload || to?.route.id === from?.route.id) return;
    if (!confirm(`${words.unchecked(scanner.unchecked)} ${words.leave}`)) cancel();
  });

  function paste(event: ClipboardEvent): void {
    const file = pastedPicture(event);
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    onpicture(file);
  }
</script>

<svelte:window
  ondragenter={(event) => hasFile(event) && entered++}
  ondragleave={() => (entered = Math.max(0, entered - 1))}
  ondragover={(event) => hasFile(event) && event.preventDefault()}
  ondrop={drop}
  onpastecapture={paste}
  onbeforeunload={scanner.unchecked > 0 ? warn : undefined}
/>

{#if scanner.stage}
  <ScanDialog {scanner} stage={scanner.stage} {messages} {words} />
{:else if entered > 0}
  <div><Icon icon={ImageDown} /><strong>{words.drop}</strong>{words.privacy}</div>
{/if}

<style>
  div {
    position: fixed;
    inset: var(--pz-2);
    z-index: 100;
    display: grid;
    gap: var(--pz-1);
    place-content: center;
    justify-items: center;
    padding: var(--pz-4);
    border: 2px dashed var(--pz-accent);
    border-radius: calc(1.5 * var(--pz-radius));
    background: color-mix(in srgb, var(--pz-paper) 95%, transparent);
    text-align: center;
    pointer-events: none;
  }

  div :global(.pz-icon) {
    width: 40px;
    height: 40px;
    color: var(--pz-accent);
  }

  strong {
    font-size: 1.25rem;
  }
</style>
