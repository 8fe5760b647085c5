<!-- @component The page of a first game or a practice: a board to play on, with instructions beside it. -->
<script lang="ts">
  import { traitsOf, Icon, Keypad, PlayGrid, reactive, type Messages } from '@puzzles/board/unstable';
  import type { GameName } from '@puzzles/grid';
  import type { Session } from '@puzzles/play';
  import { ChevronLeft } from 'lucide';
  import type { ComponentProps, Snippet } from 'svelte';
  import { linkTo } from '$lib/site/links';

  interface Props extends Omit<ComponentProps<typeof PlayGrid>, 'session' | 'messages'> {
    game: GameName;
    /** `null` while the page is prerendered. */
    session: Session | null;
    messages: Messages;
    /** The name of the page that the back link leads to. */
    parentTitle: string;
    title: string;
    lead: string;
    children: Snippet;
  }

  let { game, session, messages, parentTitle, title, lead, children, ...gridProps }: Props = $props();

  let grid: PlayGrid | undefined = $state();
  const live = reactive(() => session);
  const keypad = $derived(!traitsOf(game).paints);
  const playable = $derived(!live()?.solved && !live()?.attempt.paused);

  /** Moves the keyboard focus to the board. */
  export function focus(): void {
    grid?.focus();
  }
</script>

<svelte:window onkeydown={(event) => event.target === document.body && grid?.press(event)} />

<div class="lesson">
  <header>
    <a class="pz-button pz-plain" href={linkTo(`learn/#${game}`)}>
      <Icon icon={ChevronLeft} />{parentTitle} · {messages.games[game]}
    </a>
    <h1>{title}</h1>
    <p class="muted">{lead}</p>
  </header>
  <div class="board square">
    {#if session}
      {#key session}
        <!-- The learner enters digits while marks show, so must see the cursor among them. -->
        <PlayGrid bind:this={grid} {session} {messages} thinCursor={keypad && playable} {...gridProps} />
      {/key}
    {/if}
  </div>
  <div class="panel">
    {#if keypad}<Keypad {session} {messages} />{/if}
    {@render children()}
  </div>
</div>

<style>
  .lesson {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-3) var(--pz-6);
    max-width: 34rem;
    margin: var(--pz-1) auto 0;
  }

  header a {
    gap: var(--pz-1);
    margin-left: calc(-1 * var(--pz-3));
  }

  h1 {
    margin: 0;
    font-size: clamp(1.5rem, 4vw, 2rem);
    font-weight: 750;
    letter-spacing: -0.03em;
  }

  header p {
    margin: var(--pz-1) 0 0;
    line-height: 1.4;
  }

  .board {
    justify-self: center;
    width: min(100%, max(18rem, 100svh - 32rem));
  }

  /* Space is reserved for feedback of the usual length, so that the footer does not move when it appears. */
  .panel {
    display: grid;
    gap: var(--pz-3);
    align-content: start;
    min-height: 24rem;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    .lesson {
      grid-template: 'board header' auto 'board panel' 1fr / minmax(0, 6fr) minmax(0, 5fr);
      gap: var(--pz-4) var(--pz-6);
      max-width: none;
      margin-top: var(--pz-5);
    }

    header {
      grid-area: header;
    }

    .board {
      grid-area: board;
      align-self: start;
      width: min(100%, max(20rem, 100svh - 8rem));
    }

    .panel {
      grid-area: panel;
    }
  }

  /* A phone on its side: the board stays in sight while the words beside it scroll. */
  @media (min-width: 560px) and (max-height: 499px) {
    .lesson {
      grid-template-columns: min(100svh - 4rem, 50%) minmax(0, 25rem);
      gap: var(--pz-2) var(--pz-4);
      justify-content: center;
      margin-top: var(--pz-2);
    }

    .board {
      position: sticky;
      top: var(--pz-2);
      width: 100%;
    }
  }
</style>
