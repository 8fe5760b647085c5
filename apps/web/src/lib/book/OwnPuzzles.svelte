<!-- @component Takes more files for a chapter of one's own puzzles, or asks for those that a book file names. -->
<script lang="ts">
  import type { FilesChapter, PuzzlesChapter } from '@puzzles/print';
  import { Upload } from 'lucide';
  import type { BookWorker } from './book-worker';
  import FileButton from '$lib/site/FileButton.svelte';
  import type { Wording } from './messages';
  import { matchFiles, readOwnPuzzles } from './own-puzzles';
  import { without } from './object-fields';

  interface Props {
    chapter: FilesChapter | PuzzlesChapter;
    /** How many more puzzles the book takes. */
    room: number;
    worker: BookWorker;
    wording: Wording;
    onchange: (chapter: PuzzlesChapter) => void;
  }

  let { chapter, room, worker, wording, onchange }: Props = $props();

  const { book } = $derived(wording);
  let problem = $state('');
  /** The puzzles of the named files that have been chosen so far, by their place in the list. */
  let found: Readonly<Record<number, string[]>> = $state.raw({});
  const missing = $derived('files' in chapter ? chapter.files.filter((_, index) => !found[index]) : []);

  async function take(files: File[]): Promise<void> {
    const lists = await readOwnPuzzles(worker, files, room, wording);
    problem = typeof lists === 'string' ? lists : '';
    if (typeof lists === 'string') return;
    if ('puzzles' in chapter) return onchange({ ...chapter, puzzles: [...chapter.puzzles, ...lists.flat()] });
    const places = matchFiles(
      chapter.files,
      files.map(({ name }) => name),
      Object.keys(found).map(Number),
    );
    found = { ...found, ...Object.fromEntries(places.map((place, index) => [place, lists[index]])) };
    if (missing.length === 0)
      onchange({
        ...without(chapter, ['files']),
        puzzles: chapter.files.flatMap((_, index) => found[index]),
      });
  }
</script>

<div class="wide">
  {#if missing.length > 0}<p class="refusal needs">{book.needsFiles(missing.join(', '))}</p>{/if}
  <FileButton
    multiple
    label={missing.length > 0 ? book.chooseFiles : book.addFiles}
    icon={Upload}
    onchoose={take}
  />
  <p class="refusal" role="status">{problem}</p>
</div>

<style>
  div > p.needs {
    margin: 0 0 var(--pz-2);
  }
</style>
