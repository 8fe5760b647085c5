export { runBatch as default } from './batch';
