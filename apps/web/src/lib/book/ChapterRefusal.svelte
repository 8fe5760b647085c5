<!-- @component What is wrong with a chapter, and the changes that would mend it. -->
<script lang="ts">
  import type { BookForm, Row } from './book-form.svelte';
  import type { Wording } from './messages';
  import { withFields } from './object-fields';
  import { readPlace, type Refusal } from './refusal';
  import { refusalText } from './refusal-text';
  import { trimName } from './trims';

  interface Props {
    form: BookForm;
    row: Row;
    refusal: Refusal | null;
    /** Whether the book is still as it was refused. If not, a second click would mend what is no longer wrong. */
    current: boolean;
    wording: Wording;
    onmended: () => void;
  }

  let { form, row, refusal, current, wording, onmended }: Props = $props();

  const remedies = $derived.by(() => {
    if (!refusal) return [];
    const [{ book }, { id, chapter }, { fault }] = [wording, row, refusal];
    const offers: { label: string; apply: () => void }[] = [];
    if (fault.kind === 'cells') {
      const { perPage, trim } = fault;
      if (perPage)
        offers.push({
          label: book.perPage(perPage),
          apply: () => form.change(id, withFields(chapter, { perPage })),
        });
      if (trim)
        offers.push({ label: `${book.trim} ${trimName(trim, wording)}`, apply: () => form.set({ trim }) });
    }
    const { item } = readPlace(refusal.place);
    // A refusal has a line if its text has several, which may hold good puzzles too.
    if ('puzzles' in chapter && item !== null && chapter.puzzles.length > 1 && refusal.line === undefined) {
      const puzzles = chapter.puzzles.filter((_, index) => index !== item);
      offers.push({ label: book.leaveOut, apply: () => form.change(id, { ...chapter, puzzles }) });
    }
    return offers;
  });

  function mend(apply: () => void): void {
    if (!current) return;
    apply();
    onmended();
  }
</script>

<div class={{ shown: refusal }}>
  <p class="refusal" role="status">{refusal ? refusalText(refusal, wording) : ''}</p>
  {#if remedies.length > 0}
    <div class="pz-actions">
      {#each remedies as { label, apply } (label)}
        <button type="button" class="pz-button" onclick={() => mend(apply)}>{label}</button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .shown {
    padding: 0 var(--pz-3) var(--pz-3);
  }

  .shown > p.refusal {
    margin: 0;
  }
</style>
