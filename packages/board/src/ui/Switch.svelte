<!-- @component An on-off switch with its label. -->
<script lang="ts">
  let { label, on, onchange }: { label: string; on: boolean; onchange: (on: boolean) => void } = $props();
</script>

<button
  type="button"
  class="pz-control pz-switch"
  role="switch"
  aria-checked={on}
  onclick={() => onchange(!on)}
>
  <span class="pz-switch-track"></span>{label}
</button>
