<!-- @component A row of tool buttons, or a list of them in a dialog. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import type { GameContext } from './context.svelte';
  import { isEnabled, isOffered, TOOLS, useTool, type ToolId } from './tools';

  interface Props {
    ids: readonly ToolId[];
    context: GameContext;
    kind: 'main' | 'menu';
    onuse?: () => void;
  }

  let { ids, context, kind, onuse }: Props = $props();

  function use(id: ToolId): void {
    if (!isEnabled(id, context)) return;
    onuse?.();
    void useTool(id, context);
  }
</script>

<!-- `aria-disabled` rather than `disabled`, so that the last Undo does not drop the keyboard's focus. -->
<div class="pz-tools pz-tools-{kind}" part="tools">
  {#each ids.filter((id) => isOffered(id, context)) as id (id)}
    {const enabled = $derived(isEnabled(id, context))}
    {const href = $derived(enabled && context.session && TOOLS[id].href?.(context.session, context))}
    {#if href}
      <a class="pz-tool" part="button" data-tool={id} {href} onclick={() => use(id)}>
        <Icon icon={TOOLS[id].icon} />{context.messages.tools[id]}
      </a>
    {:else}
      <button
        type="button"
        class="pz-tool"
        part="button"
        data-tool={id}
        aria-disabled={!enabled}
        aria-pressed={TOOLS[id].pressed?.(context)}
        aria-keyshortcuts={TOOLS[id].key}
        onclick={() => use(id)}
      >
        <Icon icon={TOOLS[id].icon} />{context.messages.tools[id]}
      </button>
    {/if}
  {/each}
</div>
