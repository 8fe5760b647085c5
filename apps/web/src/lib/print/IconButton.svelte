<!-- @component A button with only an icon. It keeps the keyboard's focus when it can no longer be used. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import type { IconNode } from 'lucide';

  interface Props {
    label: string;
    icon: IconNode;
    enabled: boolean;
    onclick: () => void;
  }

  let { label, icon, enabled, onclick }: Props = $props();
</script>

<button
  type="button"
  class="pz-button pz-plain"
  aria-label={label}
  title={label}
  aria-disabled={!enabled}
  onclick={() => enabled && onclick()}
>
  <Icon {icon} />
</button>
