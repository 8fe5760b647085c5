// The build and the service worker know this file by its name, and keep it from visitors who never scan.
import { serve } from '@puzzles/board/unstable-worker';
import { work } from './work';

serve(work);
