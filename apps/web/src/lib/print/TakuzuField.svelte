<!-- @component The choice that only a pack of Takuzu has: how its pieces are drawn. -->
<script lang="ts">
  import type { Messages } from '@puzzles/board/unstable';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { PackForm } from './pack-form.svelte';

  let { form, messages }: { form: PackForm; messages: Messages } = $props();
</script>

<SymbolsSelect {messages} value={form.symbols} onchange={(symbols) => (form.symbols = symbols)} />
