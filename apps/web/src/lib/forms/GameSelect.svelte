<!-- @component Chooses the game. -->
<script lang="ts">
  import { Select, type Messages } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/grid';
  import { labelOptions } from './options';
  import type { FormMessages } from './messages';

  interface Props {
    game: GameName;
    messages: Messages;
    words: FormMessages;
    onchange: (game: GameName) => void;
  }

  let { game, messages, words, onchange }: Props = $props();
</script>

<Select labelled label={words.game} value={game} options={labelOptions(messages.games)} {onchange} />
