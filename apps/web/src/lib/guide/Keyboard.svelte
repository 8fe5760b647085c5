<!-- @component The table of a game's keyboard shortcuts. -->
<script lang="ts">
  import type { Messages } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/grid';
  import type { GuideText } from './guide-text';
  import { SHORTCUTS, type Effect } from './shortcuts';

  let { game, words, messages }: { game: GameName; words: GuideText['keyboard']; messages: Messages } =
    $props();

  const effects: Record<Effect, string> = $derived({
    ...messages.tools,
    ...words.effects,
    clear: messages.erase,
    pause: messages.pause,
  });
  const names: Record<string, string> = $derived(words.names);
</script>

<h4>{words.title}</h4>
<table class="figures guide-keys">
  <tbody>
    {#each SHORTCUTS[game] as [effect, keys] (effect)}
      <tr>
        <th scope="row">{effects[effect]}</th>
        <td>
          {#each keys as key (key)}<kbd>{key.replace(/[A-Z][a-z]+/, (name) => names[name])}</kbd><wbr
            />{/each}
        </td>
      </tr>
    {/each}
  </tbody>
</table>
