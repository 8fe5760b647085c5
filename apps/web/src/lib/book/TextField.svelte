<!-- @component A text of the book, with what is wrong with it underneath. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string | undefined;
    placeholder?: string;
    /** Whether it takes several lines. */
    lines?: boolean;
    refusal: string;
    oninput: (value: string) => void;
  }

  let { label, value = '', placeholder, lines = false, refusal, oninput }: Props = $props();

  const id = $props.id();
</script>

<div class="wide">
  <label class="field">
    <span class="pz-label">{label}</span>
    {#if lines}
      <textarea
        rows="3"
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
</style>
