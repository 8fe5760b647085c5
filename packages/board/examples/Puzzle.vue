<script setup lang="ts">
import '@puzzles/board/vue';
import type { SuguruBoard } from '@puzzles/board';
import { ref } from 'vue';

const board = ref<SuguruBoard>();
const size = ref(6);
const empty = ref<number>();
</script>

<template>
  <section aria-label="Vue">
    <suguru-board
      ref="board"
      :size="size"
      controls="none"
      :larger-regions="false"
      @puzzle-move="({ detail }) => (empty = detail.position.grid.filter((cell) => cell === null).length)"
    />
    <button @click="board?.undo()">Undo</button>
    <button @click="size += 2">Larger</button>
    <output>{{ empty }}</output>
  </section>
</template>
