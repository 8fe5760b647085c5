<!-- @component A text field, with a note or what is wrong with the text underneath. -->
<script lang="ts">
  interface Props {
    label: string;
    value: string | undefined;
    type?: 'text' | 'url' | 'date';
    placeholder?: string;
    maxlength?: number;
    /** Whether the text is a name or a code, which a keyboard must not correct. */
    verbatim?: boolean;
    /** For a text that may have line breaks, how many lines it shows at least. */
    lines?: number;
    note?: string;
    /** Takes the note's place. */
    refusal?: string;
    /** Must put the text into `value` unchanged, or the field would change under the visitor's hands. */
    oninput: (value: string) => void;
  }

  let {
    label,
    value = '',
    type = 'text',
    placeholder,
    maxlength,
    verbatim = false,
    lines,
    note = '',
    refusal = '',
    oninput,
  }: Props = $props();

  const id = $props.id();
  let field: HTMLElement | undefined = $state.raw();

  export function focus(): void {
    field?.focus();
  }
</script>

<!-- The value is bound, since only a binding keeps what was typed before the page's code arrived. -->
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
        bind:value={() => value, oninput}
        bind:this={field}></textarea>
    {:else}
      <input
        {type}
        {placeholder}
        {maxlength}
        max={type === 'date' ? '9999-12-31' : undefined}
        autocomplete="off"
        autocapitalize={verbatim ? 'off' : undefined}
        spellcheck={!verbatim}
        aria-invalid={refusal !== ''}
        aria-describedby={id}
        bind:value={() => value, oninput}
        bind:this={field}
      />
    {/if}
  </label>
  <p {id} class={refusal ? 'refusal' : 'help'} role="status">{refusal || note}</p>
</div>

<style>
  input {
    height: var(--pz-target);
    text-overflow: ellipsis;
  }

  .field [aria-invalid='true'] {
    border: 2px solid var(--pz-error);
  }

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
