import { expose } from 'comlink';
import { carryRefusals } from './refusals';
import { work } from './work';

carryRefusals();
expose(work);
