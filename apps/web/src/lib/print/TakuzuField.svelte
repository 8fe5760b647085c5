<!-- @component The choices that only a pack of Takuzu has: how its pieces are drawn, and signs. -->
<script lang="ts">
  import { Switch, type Messages } from '@puzzles/board/unstable';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { PrintMessages } from './messages';
  import type { PackForm } from './pack-form.svelte';

  let { form, messages, words }: { form: PackForm; messages: Messages; words: PrintMessages } = $props();
</script>

<SymbolsSelect {messages} value={form.symbols} onchange={(symbols) => (form.symbols = symbols)} />
<Switch label={words.signs} on={form.signs} onchange={(on) => (form.signs = on)} />
