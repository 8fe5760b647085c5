<!-- @component A text of the book, with what is wrong with it underneath. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string | undefined;
    placeholder?: string;
    /** For a text that may have line breaks, how many lines it shows at least. */
    lines?: number;
    refusal: string;
    oninput: (value: string) => void;
  }

  let { label, value = '', placeholder, lines, refusal, oninput }: Props = $props();

  const id = $props.id();
</script>

<div class="wide">
  <label class="field">
    <span class="pz-label">{label}</span>
    {#if lines}
      <textarea
        rows={Math.max(lines, value.split('\n').length)}
        style:--lines={lines}
        {placeholder}
        aria-invalid={refusal !== ''}
        aria-describedby={id}
        bind:value={() => value, oninput}></textarea>
    {:else}
      <input
        type="text"
        autocomplete="off"
        {placeholder}
        aria-invalid={refusal !== ''}
        aria-describedby={id}
        bind:value={() => value, oninput}
      />
    {/if}
  </label>
  <p {id} class="refusal" role="status">{refusal}</p>
</div>

<style>
  textarea {
    resize: vertical;
  }

  @supports (field-sizing: content) {
    .field textarea {
      min-width: 0;
      min-height: max(var(--pz-target), var(--lines) * 1lh + 2 * var(--pz-2) + 2px);
      resize: none;
      field-sizing: content;
    }
  }
</style>
