<!-- Never shown: what the types must refuse. Markup cannot expect an error, so the test lists them. -->
<script lang="ts">
  import '@puzzles/board/svelte';
</script>

<takuzu-board level="tricky"></takuzu-board>
<suguru-board onpuzzle-solved={({ detail }) => detail.seconds}></suguru-board>
<takuzu-board onpuzzle-ready={({ detail }) => detail.puzzle.regions}></takuzu-board>
