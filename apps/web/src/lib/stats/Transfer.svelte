<!-- @component Export and import of all progress. -->
<script lang="ts">
  import { Icon } from '@puzzles/board/unstable';
  import { MAX_IMPORT_LENGTH, PuzzleError } from '@puzzles/play';
  import { Download, Upload } from 'lucide';
  import { download } from '$lib/site/download';
  import FileButton from '$lib/site/FileButton.svelte';
  import { progress } from '$lib/site/player';
  import type { StatsMessages } from './messages';

  let { stats }: { stats: StatsMessages } = $props();

  let outcome = $state({ text: '', failed: false });

  function save(): void {
    download(new Blob([progress.export()], { type: 'application/json' }), `puzzles-${progress.today}.json`);
  }

  async function merge(file: File): Promise<typeof outcome> {
    if (file.size > MAX_IMPORT_LENGTH) return { text: stats.tooLarge, failed: true };
    try {
      const { added, damaged, unsaved, diverged } = progress.import(await file.text());
      const sentences = [
        added > 0 ? stats.added(added) : !unsaved && stats.nothingNew,
        unsaved && stats.unsaved(unsaved),
        diverged && stats.diverged(diverged),
        damaged && stats.damaged(damaged),
      ];
      return { text: sentences.filter(Boolean).join(' '), failed: Boolean(unsaved) };
    } catch (error) {
      const code = error instanceof PuzzleError ? error.code : null;
      if (code === 'NEWER_VERSION') return { text: stats.newer, failed: true };
      return { text: code === 'TOO_LARGE' ? stats.tooLarge : stats.notAnExport, failed: true };
    }
  }
</script>

<h2 class="ruled">{stats.transfer}</h2>
<p class="muted">{stats.transferText}</p>
<div class="pz-actions">
  <button type="button" class="pz-button" onclick={save}><Icon icon={Download} />{stats.export}</button>
  <FileButton
    icon={Upload}
    label={stats.import}
    accept=".json,application/json"
    onchoose={async ([file]) => (outcome = await merge(file))}
  />
</div>
<p role="status" class={{ failed: outcome.failed }}>{outcome.text}</p>

<style>
  [role='status']:empty {
    margin: 0;
  }

  .failed {
    color: var(--pz-error);
  }
</style>
