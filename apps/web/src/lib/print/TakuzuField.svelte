<!-- @component The choices that only a pack of Takuzu has: how its pieces are drawn, and signs. -->
<script lang="ts">
  import { Switch, type Messages } from '@puzzles/board/unstable';
  import SymbolsSelect from '$lib/site/SymbolsSelect.svelte';
  import type { PackForm } from './pack-form.svelte';

  let { form, messages }: { form: PackForm; messages: Messages } = $props();
</script>

<SymbolsSelect {messages} value={form.symbols} onchange={(symbols) => (form.symbols = symbols)} />
<Switch label={messages.settings.signs} on={form.signs} onchange={(on) => (form.signs = on)} />
