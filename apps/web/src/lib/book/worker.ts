import { serve } from '@puzzles/board/unstable-worker';
import { work } from './work';

serve(work);
