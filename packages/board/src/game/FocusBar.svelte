<script lang="ts">
  import { Minimize } from 'lucide';
  import Icon from '../ui/Icon.svelte';
  import type { Scene } from './desk.svelte';

  let { scene }: { scene: Scene } = $props();
  const { messages, progress, desk } = $derived(scene);

  let bar: HTMLElement | undefined = $state();
  // Until the player has chosen a size, the slider starts from the one that the styles chose.
  const drawnSize = $derived(bar?.parentElement?.querySelector('.pz-cell')?.clientWidth ?? 44);
</script>

<div class="pz-bar" part="bar" bind:this={bar}>
  <label class="pz-slider">
    <span class="pz-label">{messages.cellSize}</span>
    <input
      type="range"
      min="20"
      max="128"
      value={scene.progress.settings.focusCellSize ?? drawnSize}
      oninput={(event) => progress.changeSettings({ focusCellSize: event.currentTarget.valueAsNumber })}
    />
  </label>
  <button type="button" class="pz-button" onclick={() => (desk.focusMode = false)}>
    <Icon icon={Minimize} />{messages.leaveFocus}
  </button>
</div>
