<!-- @component Lets the reader say where the board is, which way is up and which game it is. -->
<script lang="ts">
  import { Icon, Select, type Messages } from '@puzzles/board/unstable';
  import { GAME_NAMES } from '@puzzles/games';
  import { RotateCw } from 'lucide';
  import CornerHandles from './CornerHandles.svelte';
  import { firstCorners } from './corners';
  import type { ScanMessages } from './messages';
  import type { Framing, Scanner } from './scanner.svelte';

  interface Props {
    scanner: Scanner;
    framing: Framing;
    messages: Messages;
    words: ScanMessages['corners'];
  }

  let { scanner, framing, messages, words }: Props = $props();

  const { source } = $derived(framing);
</script>

<div class="form">
  <p class="muted">{words.help}</p>
  <!-- Until a handle is moved, the first square is not passed on, and the scanner looks at the whole picture. -->
  <div class="picture">
    <CornerHandles
      {source}
      corners={framing.corners ?? firstCorners(source)}
      {words}
      onchange={(corners, isRough) => scanner.adjust({ ...framing, corners, isRough })}
    />
  </div>
  <div class="choices">
    <Select
      label={words.game}
      value={framing.game ?? ''}
      options={[['', words.anyGame], ...GAME_NAMES.map((game) => [game, messages.games[game]] as const)]}
      onchange={(game) => scanner.adjust({ ...framing, game: game || undefined })}
    />
    <button type="button" class="pz-button" onclick={() => scanner.turn(framing)}>
      <Icon icon={RotateCw} />{words.turn}
    </button>
    <button type="button" class="pz-button pz-primary" onclick={() => scanner.read(framing)}>
      {words.read}
    </button>
  </div>
</div>

<style>
  /* The picture may be as tall as the dialog's heading, words and buttons allow. */
  .form {
    --tallest: max(9rem, 100svh - 21.5rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-2);
  }

  p {
    margin: 0;
    font-size: 0.875rem;
    line-height: 1.35;
  }

  .choices {
    --pz-select-scale: 0.8;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--pz-2);
  }

  button.pz-button {
    padding-inline: var(--pz-3);
  }

  .pz-primary {
    grid-column: 1 / -1;
  }

  @media (min-width: 560px) and (min-height: 500px) {
    .form {
      --tallest: calc(100svh - 17rem);
    }

    .choices {
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    }

    .pz-primary {
      grid-column: auto;
    }
  }

  /* On a phone on its side, the words and buttons stand beside the picture. */
  @media (min-width: 560px) and (max-height: 499px) {
    .form {
      --tallest: max(8rem, 100svh - 9.5rem);
      grid-template: 1fr auto / minmax(0, 1fr) 18rem;
      column-gap: var(--pz-4);
    }

    p,
    .choices {
      grid-column: 2;
    }

    .picture {
      grid-area: 1 / 1 / -1;
    }
  }
</style>
