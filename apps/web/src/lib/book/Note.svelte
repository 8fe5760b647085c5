<!-- @component Says what has happened to the book, beside the one thing that can be done about it. -->
<script lang="ts">
  interface Props {
    text: string;
    /** Whether it tells of something that went wrong. */
    failed?: boolean;
    /** A part of a file, to stand under the text. */
    excerpt?: string;
    label: string;
    onclick: () => void;
  }

  let { text, failed = false, excerpt, label, onclick }: Props = $props();
</script>

<p class={['note', { failed }]}>
  <span>
    {text}
    {#if excerpt}<samp>{excerpt}</samp>{/if}
  </span> <button type="button" class="pz-button pz-plain" {onclick}>{label}</button>
</p>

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

  .failed {
    border: 1px solid var(--pz-error);
    background: var(--pz-surface);
    color: var(--pz-error);
  }

  span {
    padding-block: var(--pz-1);
    overflow-wrap: anywhere;
  }

  samp {
    display: block;
    margin-top: var(--pz-1);
    color: var(--pz-ink);
    font-family: ui-monospace, monospace;
  }

  .note button {
    flex: none;
  }
</style>
