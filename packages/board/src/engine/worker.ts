import { serve } from '../worker/serve';
import { work } from './work';

serve(work);
