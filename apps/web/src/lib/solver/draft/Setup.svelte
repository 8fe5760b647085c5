<!-- @component The game and size of the board. -->
<script lang="ts">
  import { Select, type Messages } from '@puzzles/board/unstable';
  import { GAME_NAMES, withSize } from '@puzzles/games';
  import { READ_SIDES } from '@puzzles/grid';
  import type { SolverMessages } from '../messages';
  import type { Editor } from './editor.svelte';

  interface Props {
    editor: Editor;
    messages: Messages;
    words: SolverMessages;
    onchange: () => void;
  }

  let { editor, messages, words, onchange }: Props = $props();

  const SIDES = Array.from({ length: READ_SIDES.max - READ_SIDES.min + 1 }, (_, index) => {
    const side = READ_SIDES.min + index;
    return [side, String(side)] as const;
  });

  const { draft } = $derived(editor);

  /** Most puzzles are square, so an empty square board stays square. */
  function setWidth(width: number): void {
    const follows = draft.width === draft.height && editor.isBlank;
    editor.change(withSize(draft, width, follows ? width : draft.height));
  }
</script>

<div {onchange}>
  <Select
    label={words.game}
    value={draft.game}
    options={GAME_NAMES.map((game) => [game, messages.games[game]])}
    onchange={(game) => editor.chooseGame(game)}
  />
  <Select label={words.columns} value={draft.width} options={SIDES} onchange={setWidth} />
  <span aria-hidden="true">×</span>
  <Select
    label={words.rows}
    value={draft.height}
    options={SIDES}
    onchange={(height) => editor.change(withSize(draft, draft.width, height))}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(3.5rem, 1fr) auto minmax(3.5rem, 1fr);
    gap: var(--pz-1);
    align-items: center;
  }
</style>
