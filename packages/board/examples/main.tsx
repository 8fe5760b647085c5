import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { mount } from 'svelte';
import { createApp } from 'vue';
import SveltePuzzle from './Puzzle.svelte';
import { Puzzle } from './Puzzle.tsx';
import VuePuzzle from './Puzzle.vue';

const place = (): HTMLElement => document.body.appendChild(document.createElement('div'));

createRoot(place()).render(
  <StrictMode>
    <Puzzle />
  </StrictMode>,
);
createApp(VuePuzzle).mount(place());
mount(SveltePuzzle, { target: place() });
