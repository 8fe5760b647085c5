<!-- @component The page's heading, and what the page is for. -->
<script lang="ts">
  let { heading, lead }: { heading: string; lead?: string } = $props();
</script>

<header>
  <h1>{heading}</h1>
  {#if lead}<p class="muted">{lead}</p>{/if}
</header>

<style>
  header {
    padding-block: var(--pz-2) var(--pz-1);
  }

  h1 {
    margin: 0;
    font-size: 1.5rem;
    font-weight: 750;
    letter-spacing: -0.03em;
  }

  p {
    margin: 0;
    font-size: 0.875rem;
    line-height: 1.4;
  }

  @media (min-width: 800px) and (min-height: 500px) {
    header {
      padding-bottom: var(--pz-4);
    }

    h1 {
      font-size: 2rem;
    }
  }
</style>
