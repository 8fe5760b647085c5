<!-- @component A cell's notes, each in its place. They are one text, which lays out far faster than a box each. -->
<script lang="ts">
  let { digits, struck }: { digits: readonly number[]; struck: readonly number[] | undefined } = $props();

  const AS_WIDE_AS_A_DIGIT = '\u2007';
  const text = $derived(
    '123\n456\n789'
      .replace(/\d/g, (digit) => (digits.includes(Number(digit)) ? digit : AS_WIDE_AS_A_DIGIT))
      .trimEnd(),
  );
</script>

<span class="pz-notes" aria-hidden="true">
  {#if struck}
    {#each text as character, index (index)}
      <span class={{ 'pz-struck': struck.includes(Number(character)) }}>{character}</span>
    {/each}
  {:else}{text}{/if}
</span>
