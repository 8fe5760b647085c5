<!-- @component A button in a row of tools. It keeps the keyboard's focus when it can no longer be used. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import type { IconNode } from 'lucide';

  interface Props {
    icon: IconNode;
    label: string;
    enabled?: boolean;
    pressed?: boolean;
    onclick: () => void;
  }

  let { icon, label, enabled = true, pressed, onclick }: Props = $props();
</script>

<button
  type="button"
  class="pz-tool"
  aria-disabled={!enabled}
  aria-pressed={pressed}
  onclick={() => enabled && onclick()}
>
  <Icon {icon} />{label}
</button>

<style>
  button {
    padding-inline: 2px;
  }
</style>
