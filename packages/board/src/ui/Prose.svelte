<!-- @component Text in which a name such as C2–C5 stays on one line, and no line begins with a sign. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

{#each text.split(/(\w+–\w+|\S+ [=×])/) as part, index (index)}
  {#if index % 2}<span class="pz-unbroken">{part}</span>{:else}{part}{/if}
{/each}
