<script lang="ts">
  import type { ToolId } from '../looks/look';
  import Icon from '../ui/Icon.svelte';
  import type { Scene } from './desk.svelte';
  import { isEnabled, isOffered, TOOLS, useTool } from './tools';

  interface Props {
    ids: readonly ToolId[];
    scene: Scene;
    kind: 'main' | 'second' | 'menu';
    onuse?: () => void;
  }

  let { ids, scene, kind, onuse }: Props = $props();

  function use(id: ToolId): void {
    if (!isEnabled(id, scene)) return;
    onuse?.();
    void useTool(id, scene);
  }
</script>

<!-- `aria-disabled` rather than `disabled`, so that the last Undo does not drop the keyboard's focus. -->
<div class="pz-tools pz-tools-{kind}" part="tools">
  {#each ids.filter((id) => isOffered(id, scene)) as id (id)}
    <button
      type="button"
      class="pz-tool"
      part="button"
      data-tool={id}
      aria-disabled={!isEnabled(id, scene)}
      aria-pressed={TOOLS[id].pressed?.(scene)}
      aria-keyshortcuts={TOOLS[id].key}
      onclick={() => use(id)}
    >
      <Icon icon={TOOLS[id].icon} />{scene.messages.tools[id]}
    </button>
  {/each}
</div>
