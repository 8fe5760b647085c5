<!-- @component A button with a cross. -->
<script lang="ts">
  import { X } from 'lucide';
  import Icon from './Icon.svelte';

  let { label, onclick }: { label: string; onclick: () => void } = $props();
</script>

<button type="button" class="pz-button pz-plain pz-close" aria-label={label} title={label} {onclick}>
  <Icon icon={X} />
</button>
