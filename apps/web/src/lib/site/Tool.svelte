<!-- @component A button in a row of tools. It keeps the keyboard's focus when it can no longer be used. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import type { IconNode } from 'lucide';

  interface Props {
    icon: IconNode;
    label: string;
    enabled?: boolean;
    pressed?: boolean;
    /** The key that does the same. */
    shortcut?: string;
    onclick: () => void;
  }

  let { icon, label, enabled = true, pressed, shortcut, onclick }: Props = $props();
</script>

<button
  type="button"
  class="pz-tool"
  aria-disabled={!enabled}
  aria-pressed={pressed}
  aria-keyshortcuts={shortcut}
  onclick={() => enabled && onclick()}
>
  <Icon {icon} />{label}
</button>

<style>
  button.pz-tool {
    gap: 2px;
    min-height: var(--pz-key-height, 52px);
    padding: 2px;
  }
</style>
