import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createApp } from 'vue';
import { Puzzle } from './Puzzle.tsx';
import VuePuzzle from './Puzzle.vue';

const place = (): HTMLElement => document.body.appendChild(document.createElement('div'));

createRoot(place()).render(
  <StrictMode>
    <Puzzle />
  </StrictMode>,
);
createApp(VuePuzzle).mount(place());
