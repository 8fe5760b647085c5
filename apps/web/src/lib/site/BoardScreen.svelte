<!--
  @component A board with the words and the controls that go with it, all on one screen. Upright they stand under
  each other, with the controls at the foot, where they stay put as the words change. Sideways the board is on the left.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { innerWidth } from 'svelte/reactivity/window';
  import { afterNavigate } from '$app/navigation';
  import { scrollingText } from './scrolling-text';

  interface Props {
    /** The height in rem that the bar, the usual words and the controls need together at 320 px. The board gets the rest. */
    reserve: number;
    /** How much of that the words no longer need at 360 px. */
    spare?: number;
    /** Whether the board gets smaller to make room for long words. It must not while it takes taps. */
    boardShrinks?: boolean;
    /** Whether the box around the words ends with them, and not at the controls. */
    boxHugs?: boolean;
    /** How the box around the words looks. With `none` there is no box. */
    tone: 'none' | 'plain' | 'success' | 'error';
    /** The page's heading, which a small screen scrolls away. */
    intro?: Snippet;
    /** One row, as high as a button. */
    bar: Snippet;
    board: Snippet;
    /** Screen readers are told when these change. */
    explanation: Snippet;
    controls: Snippet;
    /** Something to compare with the board, which gives it `--board` as its height. A wide screen has it beside the board. */
    companion?: Snippet;
    /** What is seldom needed, and may be below the screen. */
    more?: Snippet;
  }

  let {
    reserve,
    spare = 0,
    boardShrinks,
    boxHugs,
    tone,
    intro,
    bar,
    board,
    explanation,
    controls,
    companion,
    more,
  }: Props = $props();

  let screen: HTMLElement;
  let lastWidth = innerWidth.current;

  /** Scrolls the page, if that is needed to have the whole screen in sight. */
  export function reveal(): void {
    // On a desktop the board starts above the screen's own box.
    const top = Math.min(...[screen, ...screen.children].map((part) => part.getBoundingClientRect().top));
    const bottom = Math.max(...[...screen.children].map((part) => part.getBoundingClientRect().bottom));
    if (top < -1 || bottom > innerHeight + 1) scrollBy(0, top);
  }

  // A page that the browser has already scrolled, as it does for Back, stays where it is.
  afterNavigate(() => scrollY === 0 && reveal());

  // Turning a phone changes the height of everything above the screen. Someone who has scrolled past it is left there.
  $effect(() => {
    if (innerWidth.current === lastWidth) return;
    lastWidth = innerWidth.current;
    if (screen.getBoundingClientRect().bottom > innerHeight / 2) reveal();
  });
</script>

<div
  class={['layout', { 'with-intro': intro, 'with-companion': companion }]}
  style:--narrow-reserve="{reserve}rem"
  style:--spare="{spare}rem"
  data-board-screen
>
  {@render intro?.()}
  <div class={['screen', tone, { 'board-shrinks': boardShrinks, hugs: boxHugs }]} bind:this={screen}>
    <div class="bar">{@render bar()}</div>
    <div class="board">{@render board()}</div>
    <div class="explanation" aria-live="polite" {@attach scrollingText}>{@render explanation()}</div>
    <div class="controls">{@render controls()}</div>
  </div>
  {#if companion}<div class="companion">{@render companion()}</div>{/if}
  <div class="more">{@render more?.()}</div>
</div>

<style>
  /* The controls are close to the window's edge, and focusing one must not scroll the board away. */
  :global(html:has([data-board-screen])) {
    scroll-padding-block: 0;
  }

  .layout {
    /* The height of the site's header, and the smallest board that is worth keeping the header in sight for. */
    --above: var(--header-height);
    --good-board: 15rem;
    --reserve: var(--narrow-reserve);
    /* A positive shortfall is multiplied, so that the screen takes all of the header's height or none of it. */
    --shortfall: calc(var(--above) + var(--good-board) + var(--reserve) - 100svh);
    --height: calc(100svh - var(--above) + clamp(0px, var(--shortfall) * 999, var(--above)));
    --width: min(100vw - 2 * var(--pz-2), 34rem);
    /* Enlarged text must not push the controls off the screen. So these limits do not grow with it, and the words scroll. */
    --least-board: clamp(176px, 36svh, 11rem);
    --most-screen: max(100svh, 568px);
    --board: clamp(var(--least-board), var(--height) - var(--reserve), var(--width));
    --needed: calc(var(--board) + var(--reserve));
    --screen: min(clamp(var(--needed), var(--height), var(--needed) + 2rem), var(--most-screen));
    --pz-key-height: var(--pz-target);
    /* A tool with a long label takes room from its neighbours. */
    --pz-tool-min-width: min-content;
    max-width: 34rem;
    margin-inline: auto;
  }

  .with-intro {
    --above: calc(var(--header-height) + 5.25rem);
    --good-board: 20rem;
  }

  .screen {
    display: flex;
    flex-direction: column;
    gap: var(--pz-1);
    height: var(--screen);
    margin-inline: calc(-1 * var(--pz-2));
    padding-block: var(--pz-1) var(--pz-2);
  }

  .bar {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    min-height: var(--pz-target);
  }

  .board {
    flex: none;
    height: var(--board);
  }

  .explanation {
    flex: 1 1 0;
    min-height: 0;
    padding-inline: var(--pz-2);
    overflow-y: auto;
    font-size: 0.875rem;
    line-height: 1.35;
    scrollbar-width: thin;
  }

  /* The board shrinks first, and the words scroll only once it is at its smallest. */
  .board-shrinks .board {
    flex-shrink: 9999;
    min-height: var(--least-board);
  }

  .board-shrinks .explanation {
    flex-basis: auto;
  }

  .hugs .explanation {
    flex: 0 1 auto;
    margin-bottom: auto;
  }

  /* Words without a box take only the room that they need. */
  .screen.none {
    height: auto;
    max-height: var(--screen);
  }

  .none .explanation {
    flex-basis: auto;
  }

  /* The shadow at the foot says that there is more to read. The cover over it comes into place at the text's end. */
  .screen:not(.none) .explanation {
    --cover: var(--pz-surface);
    padding: var(--pz-2) var(--pz-3);
    border: 1px solid var(--pz-line);
    border-radius: var(--pz-radius);
    background:
      linear-gradient(var(--cover) 0 0) bottom / 100% 16px no-repeat local,
      linear-gradient(transparent, var(--pz-line)) bottom / 100% 14px no-repeat,
      var(--cover);
  }

  .screen.success .explanation {
    --cover: color-mix(in srgb, var(--pz-accent) 10%, var(--pz-surface));
    border-color: var(--pz-accent);
  }

  .screen.error .explanation {
    border: 1px dashed var(--pz-error);
  }

  .controls,
  .more {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--pz-1);
  }

  .more {
    gap: var(--pz-2);
  }

  .companion {
    margin: 0 calc(-1 * var(--pz-2)) var(--pz-4);
  }

  /* The words take fewer lines on a wider screen. On a larger one still, that room goes to larger type. */
  @media (min-width: 360px) {
    .layout {
      --reserve: calc(var(--narrow-reserve) - var(--spare));
    }
  }

  @media (min-width: 380px) and (min-height: 700px) {
    .layout {
      --reserve: var(--narrow-reserve);
    }

    .explanation {
      font-size: 0.9375rem;
      line-height: 1.4;
    }
  }

  /* A phone on its side. */
  @media (min-width: 560px) and (max-height: 499px) {
    .layout {
      --board: min(100svh - 2 * var(--pz-1), 45vw);
      --screen: max(100svh, 280px);
      --pz-tool-font-size: 11px;
      max-width: 56rem;
    }

    .screen {
      position: relative;
      min-height: var(--screen);
      margin-left: calc(-1 * var(--pz-3));
      padding: var(--pz-1) 0 var(--pz-1) calc(var(--board) + var(--pz-2));
    }

    .board {
      position: absolute;
      left: 0;
      width: var(--board);
    }

    .more {
      margin-top: var(--pz-2);
    }
  }

  @media (orientation: landscape) and (min-width: 800px) and (min-height: 500px) {
    .layout {
      --side: 24rem;
      --screen: none;
      --board: min(100svh - 8rem, min(100vw - 3rem, 1080px) - var(--side) - var(--pz-6));
      --pz-key-height: 52px;
      position: relative;
      max-width: calc(var(--board) + var(--pz-6) + var(--side));
      min-height: var(--board);
      margin-top: var(--pz-5);
      padding-left: calc(var(--board) + var(--pz-6));
    }

    .screen {
      gap: var(--pz-3);
      height: auto;
      margin: 0;
      padding-top: 0;
    }

    .screen:not(.none, .hugs) {
      min-height: min(var(--reserve) + 5rem, var(--board));
    }

    .board {
      position: absolute;
      top: 0;
      left: 0;
      width: var(--board);
    }

    .explanation {
      flex-basis: auto;
      padding: 0;
    }

    .screen:not(.none) .explanation {
      max-height: max(20rem, 100svh - 25rem);
      padding: var(--pz-3) var(--pz-4);
    }

    .controls {
      gap: var(--pz-2);
    }

    .companion {
      --board: var(--side);
      margin-inline: 0;
    }
  }

  /* Two boards need more than the page's usual width. */
  @media (orientation: landscape) and (min-width: 1024px) and (min-height: 500px) {
    .with-companion {
      --side: 22rem;
      --board: min(100svh - 14rem, (min(100vw - 3rem, 96rem) - var(--side)) / 2 - var(--pz-5));
      --boards: calc(2 * (var(--board) + var(--pz-5)));
      width: calc(var(--boards) + var(--side));
      max-width: none;
      min-height: calc(var(--board) + 7rem);
      margin-inline: calc((100% - var(--boards) - var(--side)) / 2);
      padding-left: var(--boards);
    }

    .with-companion .board {
      left: calc(var(--boards) / 2);
    }

    .companion {
      --board: inherit;
      position: absolute;
      top: 0;
      left: 0;
      width: var(--board);
    }
  }
</style>
