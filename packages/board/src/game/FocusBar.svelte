<script lang="ts">
  import { Minimize } from 'lucide';
  import Icon from '../ui/Icon.svelte';
  import type { Scene } from './desk.svelte';

  let { scene }: { scene: Scene } = $props();
  const { messages, progress, desk } = $derived(scene);
</script>

<div class="pz-bar" part="bar">
  <label class="pz-slider">
    <span class="pz-label">{messages.cellSize}</span>
    <input
      type="range"
      min="20"
      max="96"
      value={scene.progress.settings.focusCellSize}
      oninput={(event) => progress.changeSettings({ focusCellSize: event.currentTarget.valueAsNumber })}
    />
  </label>
  <button type="button" class="pz-button" onclick={() => (desk.focusMode = false)}>
    <Icon icon={Minimize} />{messages.leaveFocus}
  </button>
</div>
