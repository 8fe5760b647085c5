<!-- @component The verdict on a puzzle, and the way back to changing it. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { Pencil } from 'lucide';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** The kind and level of a proper puzzle. */
    details?: string;
    /** Its stars, which follow the details. */
    rating?: Snippet;
    editLabel: string;
    onedit: () => void;
    /** For keys that are pressed while the heading has the focus. */
    onkeydown: (event: KeyboardEvent) => void;
  }

  let { title, details, rating, editLabel, onedit, onkeydown }: Props = $props();
  let heading: HTMLElement;

  export function focus(): void {
    heading.focus({ preventScroll: true });
  }
</script>

<div>
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions (the keys are only passed on to the board) -->
  <h2 tabindex="-1" {onkeydown} bind:this={heading}>
    {title}
    {#if details}<span>{details} {@render rating?.()}</span>{/if}
  </h2>
  <button type="button" class="pz-button" onclick={onedit}><Icon icon={Pencil} />{editLabel}</button>
</div>

<style>
  div {
    display: flex;
    gap: var(--pz-2);
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    margin: 0;
    padding-left: var(--pz-2);
    outline: none;
    font-size: 1.0625rem;
  }

  span {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--pz-2);
    color: var(--pz-muted);
    font-size: 0.8125rem;
    font-weight: 400;
    letter-spacing: 0;
  }

  button {
    flex: none;
    padding-inline: var(--pz-3);
  }

  @media (min-width: 800px) and (min-height: 500px) {
    h2 {
      padding: 0;
      font-size: 1.25rem;
    }
  }
</style>
