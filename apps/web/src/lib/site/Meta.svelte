<!-- @component A page's title and description. With `SITE_URL`, the build makes its link preview from them. -->
<script lang="ts">
  let { title, description }: { title: string; description: string } = $props();
</script>

<svelte:head>
  <title>{title} · Puzzles</title>
  <meta name="description" content={description} />
</svelte:head>
