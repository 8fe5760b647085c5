<!-- @component A button that asks for files. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import type { IconNode } from 'lucide';

  interface Props {
    label: string;
    icon: IconNode;
    accept?: string;
    multiple?: boolean;
    /** Whether a phone opens its camera. */
    camera?: boolean;
    plain?: boolean;
    primary?: boolean;
    enabled?: boolean;
    onchoose: (files: File[]) => void;
  }

  let {
    label,
    icon,
    accept,
    multiple = false,
    camera = false,
    plain = false,
    primary = false,
    enabled = true,
    onchoose,
  }: Props = $props();

  let picker: HTMLInputElement;

  function choose(): void {
    const files = [...(picker.files ?? [])];
    // Without this, choosing the same file again would fire no `change` event.
    picker.value = '';
    if (files.length > 0) onchoose(files);
  }
</script>

<button
  type="button"
  class={['pz-button', { 'pz-plain': plain, 'pz-primary': primary }]}
  aria-disabled={!enabled}
  onclick={() => enabled && picker.click()}
>
  <Icon {icon} />{label}
</button>
<input
  type="file"
  {accept}
  {multiple}
  capture={camera ? 'environment' : undefined}
  hidden
  bind:this={picker}
  onchange={choose}
/>
