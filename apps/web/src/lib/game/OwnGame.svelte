<!-- @component The player's own game, or the puzzle that the link's `#p=` carries. -->
<script lang="ts">
  import type { BasicLanguage } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/games';
  import { gameOfCode } from '@puzzles/grid';
  import { Table } from '@puzzles/play';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { watchFragment } from '$lib/site/fragment.svelte';
  import { fragmentValue, linkTo, puzzlePath } from '$lib/site/links';
  import { engine, progress } from '$lib/site/player';
  import GameSection from './GameSection.svelte';

  let { game, language }: { game: GameName; language: BasicLanguage } = $props();

  const table = $derived(new Table(game, engine, progress));
  const hash = watchFragment();

  async function openFromLink(fragment: string): Promise<void> {
    const code = fragmentValue(fragment, 'p');
    if (code === null) {
      // A link to a section of the guide keeps whatever is being played.
      if ((table.origin !== 'own' || table.busy) && (fragment === '' || !table.session)) await table.resume();
    } else if ((gameOfCode(code) ?? game) !== game) {
      await goto(linkTo(puzzlePath(code)), { replaceState: true });
    } else if (code !== table.session?.code || table.busy) {
      await table.openShared(code);
      // The link named one of the player's own games. Drop the code from the address, or a reload would
      // reopen this puzzle after the player has started another.
      if (table.origin === 'own') await goto(linkTo(`${game}/`), { replaceState: true, keepFocus: true });
    }
  }

  $effect(() => {
    // Only these two rerun the effect.
    void [table, hash()];
    untrack(() => openFromLink(hash()));
  });
</script>

<GameSection {table} {language} name={language.messages.games[game]} />
