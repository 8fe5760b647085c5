<!-- @component The browser's own select, styled like the buttons. The label is shown only if `labelled`. -->
<script lang="ts" generics="Value extends string | number">
  import { ChevronDown } from 'lucide';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    labelled?: boolean;
    value: Value | null;
    options: readonly (readonly [value: Value, text: string])[];
    onchange: (value: Value) => void;
  }

  let { label, labelled = false, value, options, onchange }: Props = $props();
  const id = $props.id();

  const isChosen = (option: Value): boolean => String(option) === String(value ?? '');

  // Svelte's own handling of a select's `value` would add half a kilobyte to every board.
  function showValue(select: HTMLSelectElement): void {
    select.selectedIndex = options.findIndex(([option]) => isChosen(option));
  }
</script>

<div class="pz-select-field">
  <label for={id} class={labelled ? 'pz-label' : 'pz-unseen'}>{label}</label>
  <span class="pz-select">
    <!-- With autocomplete, Firefox fills the list in again after a reload, which would pass for a new choice. -->
    <select
      {id}
      autocomplete="off"
      class="pz-control"
      {@attach showValue}
      onchange={(event) => onchange(options[event.currentTarget.selectedIndex][0])}
    >
      {#each options as [option, text] (option)}<option value={String(option)} selected={isChosen(option)}>
          {text}
        </option>{/each}
    </select>
    <Icon icon={ChevronDown} />
  </span>
</div>
