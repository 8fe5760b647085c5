// The entry of each thread in the pool.
export { runBatch as default } from './work/batch';
