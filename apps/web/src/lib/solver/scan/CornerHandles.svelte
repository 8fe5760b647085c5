<!--
  @component A whole picture, at most `--tallest` high, with a handle on each corner of the board and a magnifier for
  the one that is moved. The whole frame can be dragged too, or sent somewhere by a tap.
-->
<script lang="ts">
  import type { Point } from '@puzzles/scan';
  import { showAround, showWhole } from './canvas';
  import { inOrder, keptInside, middleOf, shifted } from './corners';
  import type { ScanMessages } from './messages';

  interface Props {
    source: HTMLCanvasElement;
    corners: readonly Point[];
    words: ScanMessages['corners'];
    onchange: (corners: Point[], movedTogether: boolean) => void;
  }

  let { source, corners, words, onchange }: Props = $props();

  const SHOWN_PIXELS = 1400;
  /** These are shares of the picture's longer side: what an arrow key moves, also with Shift, and what is magnified. */
  const KEY_STEP = 0.004;
  const LONG_KEY_STEP = 0.04;
  const MAGNIFIED = 0.1;
  const ARROWS: Partial<Record<string, Point>> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };

  const id = $props.id();
  let picture: HTMLElement;
  /** The corner that is being moved. */
  let moving: number | null = $state(null);
  let grip: { pointer: number; from: Point; corners: readonly Point[] } | null = null;

  const { width, height } = $derived(source);
  const longerSide = $derived(Math.max(width, height));
  const ordered = $derived(inOrder(corners));
  const outline = $derived(`M${ordered.map(({ x, y }) => `${x} ${y}`).join('L')}Z`);
  const middle = $derived(middleOf(corners));
  const clip = $derived(ordered.map(({ x, y }) => `${percent(x, width)}% ${percent(y, height)}%`).join());
  const percent = (length: number, whole: number): number => (100 * length) / whole;

  /** Moves one corner, or all of them if `index` is `null`. */
  function move(index: number | null, from: readonly Point[], by: Point, scale: number): void {
    const [x, y] = [by.x * scale, by.y * scale];
    moving = index;
    if (index === null) onchange(shifted(from, { x, y }, source), true);
    else
      onchange(from.with(index, keptInside({ x: from[index].x + x, y: from[index].y + y }, source)), false);
  }

  function press(event: PointerEvent & { currentTarget: HTMLElement }, index: number | null): void {
    if (grip || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip = { pointer: event.pointerId, from: { x: event.clientX, y: event.clientY }, corners };
    moving = index;
  }

  /** The corner keeps its distance from the finger, so it does not jump under it. */
  function drag({ pointerId, clientX, clientY }: PointerEvent, index: number | null): void {
    if (grip?.pointer !== pointerId) return;
    const by = { x: clientX - grip.from.x, y: clientY - grip.from.y };
    move(index, grip.corners, by, width / picture.getBoundingClientRect().width);
  }

  function centreOn({ clientX, clientY }: MouseEvent): void {
    const box = picture.getBoundingClientRect();
    const scale = width / box.width;
    move(
      null,
      corners,
      { x: (clientX - box.left) * scale - middle.x, y: (clientY - box.top) * scale - middle.y },
      1,
    );
  }

  function letGo({ pointerId }: PointerEvent): void {
    if (grip?.pointer === pointerId) grip = moving = null;
  }

  function nudge(event: KeyboardEvent, index: number | null): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(index, corners, arrow, longerSide * (event.shiftKey ? LONG_KEY_STEP : KEY_STEP));
  }
</script>

{#snippet handle(index: number | null, name: string, at: Point)}
  {const [left, top] = $derived([percent(at.x, width), percent(at.y, height)])}
  <button
    type="button"
    class={index === null ? 'whole' : 'corner'}
    aria-label={words.handle(name, Math.round(left), Math.round(top))}
    aria-describedby="{id}-keys"
    style:clip-path={index === null ? `polygon(${clip})` : undefined}
    style:left={index === null ? 0 : `${left}%`}
    style:top={index === null ? 0 : `${top}%`}
    onpointerdown={(event) => press(event, index)}
    onpointermove={(event) => drag(event, index)}
    onlostpointercapture={letGo}
    onkeydown={(event) => nudge(event, index)}
    onblur={() => grip || (moving = null)}
  ></button>
{/snippet}

<div class="frame">
  <div class="picture" style:--ratio={width / height} bind:this={picture}>
    <canvas {@attach showWhole(source, SHOWN_PIXELS)}></canvas>
    <svg viewBox="0 0 {width} {height}" preserveAspectRatio="none" aria-hidden="true" onclick={centreOn}>
      <path class="outside" d="M0 0H{width}V{height}H0Z{outline}" />
      <path class="outline" d={outline} />
    </svg>
    {@render handle(null, words.frame, middle)}
    {#each corners as corner, index (index)}
      {@render handle(index, words.names[ordered.indexOf(corner)], corner)}
    {/each}
  </div>
  {#if moving !== null}
    {const corner = $derived(corners[moving])}
    <!-- It stays at the top, since the hand comes from below, and on the other side than the finger. -->
    <div class={['magnifier', { right: corner.x < width / 2 }]}>
      <canvas width="224" height="224" {@attach showAround(source, corner, longerSide * MAGNIFIED)}></canvas>
    </div>
  {/if}
</div>
<p hidden id="{id}-keys">{words.keys}</p>

<style>
  /* The colours are the same in both themes, since they lie on the picture. */
  .frame {
    --line: #2f7bff;
    position: relative;
    padding: var(--pz-4);
    border-radius: var(--pz-radius);
    background: var(--pz-shade);
    forced-color-adjust: none;
    -webkit-user-select: none;
    user-select: none;
  }

  .picture {
    position: relative;
    width: min(100%, var(--tallest) * var(--ratio));
    aspect-ratio: var(--ratio);
    margin-inline: auto;
  }

  canvas,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }

  .picture canvas {
    background: white;
  }

  .outside {
    fill: rgb(0 0 0 / 40%);
    fill-rule: evenodd;
  }

  .outline {
    fill: none;
    stroke: var(--line);
    stroke-width: 2px;
    vector-effect: non-scaling-stroke;
  }

  svg {
    cursor: pointer;
    -webkit-tap-highlight-color: transparent;
  }

  button {
    position: absolute;
    padding: 0;
    border: 0;
    background: none;
    cursor: move;
    touch-action: none;
    -webkit-tap-highlight-color: transparent;
  }

  .whole {
    inset: 0;
    width: 100%;
    height: 100%;
    outline: none;
  }

  /* The button's own outline would be clipped away. */
  .picture:has(.whole:focus-visible) .outline {
    stroke-width: 5px;
  }

  .corner {
    width: var(--pz-target);
    height: var(--pz-target);
    border-radius: 50%;
    translate: -50% -50%;
  }

  .corner::before {
    position: absolute;
    inset: 8px;
    border: 3px solid var(--line);
    border-radius: 50%;
    box-shadow:
      0 0 0 2px white,
      inset 0 0 0 1px white;
    content: '';
  }

  .corner:focus-visible {
    outline: 2px solid white;
    outline-offset: -2px;
    box-shadow: 0 0 0 2px black;
  }

  .magnifier {
    position: absolute;
    top: var(--pz-1);
    left: var(--pz-1);
    width: 7rem;
    height: 7rem;
    overflow: hidden;
    border: 2px solid white;
    border-radius: 50%;
    background: #777;
    box-shadow: 0 2px 8px rgb(0 0 0 / 50%);
    pointer-events: none;
  }

  .magnifier.right {
    right: var(--pz-1);
    left: auto;
  }

  .magnifier::after {
    position: absolute;
    inset: 0;
    background:
      linear-gradient(var(--line) 0 0) center / 2px 40% no-repeat,
      linear-gradient(var(--line) 0 0) center / 40% 2px no-repeat;
    content: '';
  }
</style>
