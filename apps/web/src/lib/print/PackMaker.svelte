<!-- @component The form for a pack, beside its preview. -->
<script lang="ts">
  import type { BasicLanguage } from '@puzzles/board/unstable';
  import type { PrintMessages } from './messages';
  import type { PackForm } from './pack-form.svelte';
  import PackFields from './PackFields.svelte';
  import PackDownload from './PackDownload.svelte';
  import PagePreview from './PagePreview.svelte';
  import { Previewer } from './previewer.svelte';

  let { form, language, words }: { form: PackForm; language: BasicLanguage; words: PrintMessages } = $props();

  const previewer = new Previewer();
  let page = $state(1);
  let fields: PackFields;
  const unprintable = $derived(previewer.preview?.unprintable ?? null);

  async function check(): Promise<boolean> {
    await previewer.whenDrawn();
    if (unprintable !== null) fields.focusTitle();
    return unprintable === null;
  }

  $effect(() => () => previewer.close());

  $effect(() => previewer.show(form.contents, form.layout(language.locale), page));
</script>

<div class="maker">
  <div>
    <header class="intro">
      <h1>{words.heading}</h1>
      <p>{words.description}</p>
    </header>
    <PackFields {form} {unprintable} messages={language.messages} {words} bind:this={fields} />
    <PackDownload {form} locale={language.locale} {words} {check} />
  </div>
  <PagePreview {previewer} paper={form.paper} {words} onturn={(to) => (page = to)} />
</div>

<style>
  .maker {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: var(--pz-7);
  }

  @media (min-width: 800px) {
    .maker {
      grid-template-columns: minmax(0, 34rem) minmax(0, 27rem);
      justify-content: space-between;
    }

    .maker > :global(section) {
      margin-top: var(--pz-6);
    }
  }
</style>
