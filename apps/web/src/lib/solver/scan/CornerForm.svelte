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

<p class="muted">{words.help}</p>
<!-- Until a handle is moved, the first square is not passed on, and the scanner looks at the whole picture. -->
<CornerHandles
  {source}
  corners={framing.corners ?? firstCorners(source)}
  {words}
  onchange={(corners) => scanner.adjust({ ...framing, corners })}
/>
<div>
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

<style>
  p {
    margin: 0;
    font-size: 0.875rem;
    line-height: 1.35;
  }

  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--pz-2);
  }

  .pz-primary {
    grid-column: 1 / -1;
  }

  @media (min-width: 560px) {
    div {
      grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    }

    .pz-primary {
      grid-column: auto;
    }
  }
</style>
