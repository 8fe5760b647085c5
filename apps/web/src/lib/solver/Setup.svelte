<!-- @component The game and size of the board. -->
<script lang="ts">
  import { Select, type Messages } from '@puzzles/board/unstable';
  import { GAME_NAMES, withSize } from '@puzzles/games';
  import { READ_SIDES } from '@puzzles/grid';
  import type { Editor } from './editor.svelte';
  import type { SolverMessages } from './messages';

  let { editor, messages, words }: { editor: Editor; messages: Messages; words: SolverMessages } = $props();

  const SIDES = Array.from({ length: READ_SIDES.max - READ_SIDES.min + 1 }, (_, index) => {
    const side = READ_SIDES.min + index;
    return [side, String(side)] as const;
  });

  const { draft } = $derived(editor);

  /** Most puzzles are square, so an empty square board stays square. */
  function setWidth(width: number): void {
    const isBlank = !editor.input.hasDrawing && draft.givens.every((given) => given === null);
    const follows = draft.width === draft.height && isBlank;
    editor.change(withSize(draft, width, follows ? width : draft.height));
  }
</script>

<div>
  <Select
    labelled
    label={words.game}
    value={draft.game}
    options={GAME_NAMES.map((game) => [game, messages.games[game]])}
    onchange={(game) => editor.chooseGame(game)}
  />
  <Select labelled label={words.columns} value={draft.width} options={SIDES} onchange={setWidth} />
  <Select
    labelled
    label={words.rows}
    value={draft.height}
    options={SIDES}
    onchange={(height) => editor.change(withSize(draft, draft.width, height))}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 3fr) repeat(2, minmax(0, 2fr));
    gap: var(--pz-2);
  }
</style>
