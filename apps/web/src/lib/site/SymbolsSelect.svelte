<!-- @component Chooses how Takuzu's pieces are drawn. -->
<script lang="ts">
  import { Select, type Messages } from '@puzzles/board/unstable';
  import type { Symbols } from '@puzzles/grid';

  let {
    value,
    messages,
    labelled = true,
    onchange,
  }: {
    value: Symbols;
    messages: Messages;
    labelled?: boolean;
    onchange: (value: Symbols) => void;
  } = $props();

  const options = $derived(Object.entries(messages.settings.symbolSets) as [Symbols, string][]);
</script>

<Select {labelled} label={messages.settings.symbols} {value} {options} {onchange} />
