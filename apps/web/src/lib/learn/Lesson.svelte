<!-- @component The page of a first game or a practice: a board to play on, with its instructions and buttons. -->
<script lang="ts">
  import { Icon, ignoreDoubleTaps, Keypad, keysToBoard, PlayGrid } from '@puzzles/board/unstable';
  import { reactive, traitsOf, type Messages } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/grid';
  import type { Session } from '@puzzles/play';
  import { ChevronLeft } from 'lucide';
  import type { ComponentProps, Snippet } from 'svelte';
  import BoardScreen from '$lib/site/BoardScreen.svelte';
  import { linkTo } from '$lib/site/links';

  interface Props
    extends
      Omit<ComponentProps<typeof PlayGrid>, 'session' | 'messages'>,
      Pick<ComponentProps<typeof BoardScreen>, 'tone' | 'explanation' | 'more'> {
    game: GameName;
    /** `null` while the page is prerendered. */
    session: Session | null;
    messages: Messages;
    /** The name of the page that the back link leads to. */
    parentTitle: string;
    title: string;
    /** Stands beside the title. */
    score?: Snippet;
    buttons: Snippet;
  }

  let {
    game,
    session,
    messages,
    parentTitle,
    title,
    tone,
    score,
    explanation,
    buttons,
    more,
    ...gridProps
  }: Props = $props();

  /** In rem. The longest instruction of a first game fits in this at 320 px. */
  const RESERVE = { withKeypad: 21.5, without: 18.5 };

  let grid: PlayGrid | undefined = $state();
  const live = reactive(() => session);
  const keypad = $derived(!traitsOf(game).paints);
  const playable = $derived(!live()?.solved && !live()?.attempt.paused);
  const backLabel = $derived(`${parentTitle} · ${messages.games[game]}`);

  /** Moves the keyboard focus to the board. */
  export function focus(): void {
    grid?.focus();
  }
</script>

<div {@attach ignoreDoubleTaps} {@attach keysToBoard(() => grid, { pageKeys: true })}>
  <BoardScreen
    reserve={keypad ? RESERVE.withKeypad : RESERVE.without}
    spare={1.5}
    boardShrinks={!playable}
    {tone}
    {explanation}
    {more}
  >
    {#snippet bar()}
      <header>
        <a
          class="pz-button pz-plain"
          href={linkTo(`learn/#${game}`)}
          aria-label={backLabel}
          title={backLabel}
        >
          <Icon icon={ChevronLeft} />
        </a>
        <h1>{title}</h1>
        {@render score?.()}
      </header>
    {/snippet}
    {#snippet board()}
      {#if session}
        {#key session}
          <!-- The learner enters digits while marks show, so must see the cursor among them. -->
          <PlayGrid bind:this={grid} {session} {messages} thinCursor={keypad && playable} {...gridProps} />
        {/key}
      {/if}
    {/snippet}
    {#snippet controls()}
      <!-- Once nothing can be entered, the explanation gets the keypad's room. -->
      {#if keypad && playable}<Keypad {session} {messages} />{/if}
      <div class="pz-tools pz-tools-main">{@render buttons()}</div>
    {/snippet}
  </BoardScreen>
</div>

<style>
  header {
    display: flex;
    align-items: center;
  }

  h1 {
    flex: 1;
    min-width: 0;
    margin: 0 var(--pz-2) 0 0;
    font-size: min(1.125rem, 6.5vw);
    font-weight: 750;
  }

  @media (min-width: 600px) and (min-height: 500px) {
    h1 {
      font-size: 1.5rem;
    }
  }
</style>
