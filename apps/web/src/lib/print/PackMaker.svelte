<!-- @component The form for a pack and its preview, as two cells of the page's grid. -->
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

  const warning = $derived.by(() => {
    if (previewer.failure === 'exhausted') return words.outcomes.exhausted;
    const small = previewer.preview?.smallCells;
    if (!small) return '';
    const width = words.smallCells(small.millimetres.toLocaleString(language.locale));
    return `${width} ${small.perPage ? words.fewerToPage(small.perPage) : words.smallerSize}`;
  });

  async function check(): Promise<boolean> {
    await previewer.whenDrawn();
    if (unprintable !== null) fields.focusTitle();
    return unprintable === null;
  }

  $effect(() => () => previewer.close());

  $effect(() => previewer.show(form.contents, form.layout(language.locale), page));
</script>

<div>
  <PackFields
    {form}
    {unprintable}
    {warning}
    crowded={Boolean(previewer.preview?.smallCells?.perPage)}
    messages={language.messages}
    {words}
    bind:this={fields}
  />
  <PackDownload {form} locale={language.locale} {words} {check} />
</div>
<PagePreview {previewer} paper={form.paper} {words} onturn={(to) => (page = to)} />
