<!-- @component The player's own game, or the puzzle that the link's `#p=` carries, at the position in its `at=`. -->
<script lang="ts">
  import type { BasicLanguage } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/games';
  import { gameOfCode, PuzzleError } from '@puzzles/grid';
  import { Table } from '@puzzles/play';
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { watchFragment } from '$lib/site/fragment.svelte';
  import { dailyPath, fragmentValue, linkTo } from '$lib/site/links';
  import type { SiteMessages } from '$lib/site/messages';
  import { engine, progress } from '$lib/site/player';
  import GameSection from './GameSection.svelte';
  import { isLeavingForOwnGame } from './leaving';

  let { game, language, site }: { game: GameName; language: BasicLanguage; site: SiteMessages } = $props();

  const table = $derived(new Table(game, engine, progress));
  const hash = watchFragment();
  const code = $derived(fragmentValue(hash(), 'p'));
  const position = $derived(fragmentValue(hash(), 'at'));
  let lostPosition = $state(false);
  const notice = $derived(lostPosition ? { text: site.damagedPosition } : null);

  async function openLinked(puzzle: string, at: string | null): Promise<void> {
    const isWanted = (): boolean => puzzle === code && at === position;
    if (at !== null) await table.openPosition(puzzle, at);
    else if (puzzle !== table.session?.code || table.busy) await table.openShared(puzzle);
    if (isWanted() && at !== null && table.error instanceof PuzzleError) {
      // A link that is cut short loses its position first, and may still hold the whole puzzle.
      await table.openShared(puzzle);
      lostPosition = isWanted() && table.session !== null;
    }
    // The link named one of the player's own games. Drop the code from the address, or a reload would
    // reopen this puzzle after the player has started another.
    if (isWanted() && table.origin === 'own')
      await goto(linkTo(`${game}/`), { replaceState: true, keepFocus: true });
  }

  /** The date of the daily that the link's puzzle is, if the player has it as that and not as a game of its own. */
  function dailyDate(): string | null {
    const copies = progress.games(game).filter(({ saved }) => saved.code === code);
    const played = copies.some(({ saved }) => saved.date === null && saved.moves.length > 0);
    return position !== null || played ? null : (copies.find(({ saved }) => saved.date)?.saved.date ?? null);
  }

  async function open(): Promise<void> {
    const date = code && dailyDate();
    if (code === null) {
      if (isLeavingForOwnGame()) await table.resumeUnsolved();
      else if (table.origin !== 'own' || table.busy) await table.resume();
    } else if ((gameOfCode(code) ?? game) !== game) {
      await goto(linkTo(`${gameOfCode(code)}/${hash()}`), { replaceState: true });
    } else if (date) {
      await goto(linkTo(dailyPath(game, date)), { replaceState: true });
    } else {
      await openLinked(code, position);
    }
  }

  $effect(() => {
    // Only these rerun the effect.
    void [table, code, position];
    void untrack(open);
  });

  // The notice of a lost position is about one game, and goes with it.
  $effect(() => table.subscribe(() => (lostPosition = false)));
</script>

<GameSection {table} {language} {notice} name={language.messages.games[game]} />
