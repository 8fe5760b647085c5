<!-- @component Takes a pasted code or link, and passes on its puzzle's code once that has proved playable. -->
<script lang="ts">
  import { codeIn, type Messages } from '@puzzles/board/unstable';
  import { decode, encode, PuzzleError, type Puzzle } from '@puzzles/games';
  import { findDailyLink, readSolverLink, unescapeUrl } from '@puzzles/grid/internal';
  import { engine, progress } from '$lib/site/player';
  import type { EmbedMessages } from './messages';
  import TextField from '../forms/TextField.svelte';

  interface Props {
    text: string;
    messages: Messages;
    embed: EmbedMessages;
    oninput: (text: string) => void;
    oncode: (code: string | null) => void;
  }

  let { text, messages, embed, oninput, oncode }: Props = $props();

  let errorCode: keyof Messages['errors'] | null = $state(null);

  /** The puzzle in a code, or in a link to a game, to the solver page or to a daily. */
  async function puzzleIn(pasted: string): Promise<Puzzle> {
    const linked = readSolverLink(pasted) ?? findDailyLink(pasted);
    if (linked === 'damaged') throw new PuzzleError('BAD_CODE', 'This link is cut short or mistyped.');
    if (linked === null) return decode(codeIn(pasted));
    if (!('date' in linked)) return linked;
    const date = linked.date ?? progress.today;
    if (date > progress.today) throw new PuzzleError('BAD_OPTION', `The daily of ${date} is still to come.`);
    return (await engine.daily(linked.game, date)).puzzle;
  }

  async function read(pasted: string): Promise<void> {
    oninput(pasted);
    errorCode = null;
    oncode(null);
    if (pasted.trim() === '') return;
    try {
      const { puzzle } = await engine.prove(await puzzleIn(unescapeUrl(pasted.trim())));
      if (pasted === text) oncode(encode(puzzle));
    } catch (error) {
      if (pasted === text) errorCode = error instanceof PuzzleError ? error.code : 'unknown';
    }
  }
</script>

<TextField
  verbatim
  label={embed.code}
  value={text}
  note={embed.codeHelp(messages.tools.share)}
  refusal={errorCode ? messages.errors[errorCode] : ''}
  oninput={read}
/>
