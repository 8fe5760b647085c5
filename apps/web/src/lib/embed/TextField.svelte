<!-- @component A line of text with a note under it. It passes on the text without the spaces around it. -->
<script lang="ts">
  import { untrack } from 'svelte';

  interface Props {
    type?: 'text' | 'url' | 'date';
    label: string;
    note: string;
    /** Whether the note says what is wrong with the text. */
    refused?: boolean;
    /** The text to begin with. */
    value: string;
    onchange: (value: string) => void;
  }

  let { type = 'text', label, note, refused = false, value, onchange }: Props = $props();

  const id = $props.id();
  /** Later values are not written back, which would take away a space as soon as it is typed. */
  const first = untrack(() => value);
</script>

<div class="field">
  <label class="pz-label" for={id}>{label}</label>
  <input
    {id}
    {type}
    value={first}
    max={type === 'date' ? '9999-12-31' : undefined}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    aria-invalid={refused}
    aria-describedby="{id}-note"
    oninput={(event) => onchange(event.currentTarget.value.trim())}
  />
  <p id="{id}-note" class={{ refused }} aria-live="polite">{note}</p>
</div>

<style>
  p {
    margin: 0;
    color: var(--pz-muted);
    font-size: 0.875rem;
  }

  .refused {
    color: var(--pz-error);
  }
</style>
