<!-- @component Says what has happened to the book, beside the one thing that can be done about it. -->
<script lang="ts">
  let { text, label, onclick }: { text: string; label: string; onclick: () => void } = $props();
</script>

<p class="note">{text} <button type="button" class="pz-button pz-plain" {onclick}>{label}</button></p>

<style>
  .note {
    display: flex;
    gap: var(--pz-2);
    align-items: center;
    justify-content: space-between;
    margin: var(--pz-1) 0 var(--pz-3);
    padding: var(--pz-1) var(--pz-1) var(--pz-1) var(--pz-3);
    border-radius: var(--pz-radius);
    background: var(--pz-tint);
    font-size: 0.875rem;
  }

  .note button {
    flex: none;
  }
</style>
