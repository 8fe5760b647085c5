<!-- @component The choice that only a pack of Suguru has: larger regions. -->
<script lang="ts">
  import { Switch, type Messages } from '@puzzles/board/unstable';
  import type { PackForm } from './pack-form.svelte';

  let { form, messages }: { form: PackForm; messages: Messages } = $props();
</script>

<Switch
  label={messages.settings.largerRegions}
  on={form.largerRegions}
  onchange={(on) => (form.largerRegions = on)}
/>
