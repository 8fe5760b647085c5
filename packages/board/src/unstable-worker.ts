// The site runs all its workers through these. They may change in any release.
export { isCancellation, WorkerClient, WorkerError, type WorkerClientOptions } from './worker/client';
export { serve } from './worker/serve';
