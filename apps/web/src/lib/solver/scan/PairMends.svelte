<!-- @component The buttons that change the border or sign between two doubtful cells. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { cellName } from '@puzzles/grid';
  import { borderChanges, signFinder, type BorderChange, type Place } from '@puzzles/grid/internal';
  import { Equal, Eraser, X } from 'lucide';
  import PageDialog from '$lib/site/PageDialog.svelte';
  import CloseUp from './CloseUp.svelte';
  import type { ScanMessages } from './messages';
  import type { ReadPicture } from './scanner.svelte';

  interface Props {
    picture: ReadPicture;
    place: Place;
    words: ScanMessages['review'];
    closeLabel: string;
    /** These buttons may be gone after it. */
    onmended: () => void;
  }

  let { picture, place, words, closeLabel, onmended }: Props = $props();

  const SIGNS = [
    { same: true, name: 'same', icon: Equal },
    { same: false, name: 'different', icon: X },
    { same: null, name: 'none', icon: Eraser },
  ] as const;

  let dialog: PageDialog | undefined = $state();
  let choosing = $state(false);

  const { review } = $derived(picture);
  const { editor } = $derived(review);
  const { layout, signs } = $derived(editor.input);
  const nameOf = (cell: number): string => cellName(cell, editor.draft.width);

  function mend(edit: () => void): void {
    dialog?.close();
    choosing = false;
    onmended();
    review.mend(place, edit);
  }

  function redraw({ regions }: BorderChange): void {
    if (layout) mend(() => editor.change({ ...layout, regions }));
  }
</script>

{#if layout}
  {const changes = $derived(borderChanges(layout, place))}
  {const label = $derived(
    words.border[layout.regions[place[0]] === layout.regions[place[1]] ? 'add' : 'remove'],
  )}
  {const isDirect = $derived(changes[0].kind === 'toggle')}
  <button
    type="button"
    class="pz-button border"
    aria-haspopup={isDirect ? undefined : 'dialog'}
    onclick={() => (isDirect ? redraw(changes[0]) : (choosing = true))}
  >
    {label}
  </button>
  {#if choosing}
    <PageDialog title={label} {closeLabel} onclose={() => (choosing = false)} bind:this={dialog}>
      <div class="choices">
        <div class="why">
          <CloseUp {picture} cells={place} {words} />
          {words.border.choose}
        </div>
        {#each changes as change (change)}
          {#if change.kind !== 'toggle'}
            <button type="button" class="pz-button" onclick={() => redraw(change)}>
              {words.border[change.kind](nameOf(change.cell), nameOf(change.other))}
            </button>
          {/if}
        {/each}
      </div>
    </PageDialog>
  {/if}
{:else}
  {#each SIGNS.filter(({ same }) => same !== signFinder(signs)(place)) as { same, name, icon } (name)}
    <button
      type="button"
      class="pz-button sign"
      aria-label={words.sign[name]}
      title={words.sign[name]}
      onclick={() => mend(() => editor.setSign(place, same))}
    >
      <Icon {icon} />
    </button>
  {/each}
{/if}

<style>
  button.pz-button:is(.border, .sign) {
    flex: 1 1 0;
    min-width: var(--pz-target);
    padding: 0 2px;
    border-color: var(--pz-accent);
    outline-offset: -2px;
    color: var(--pz-accent);
    font-size: 0.8125rem;
    line-height: 1.15;
  }

  .choices {
    --close-up: 8rem;
    display: grid;
    gap: var(--pz-1);
  }

  .why {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--pz-3);
    align-items: center;
    margin-bottom: var(--pz-1);
  }
</style>
