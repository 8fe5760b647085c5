import fc from 'fast-check';

// Property tests run the same cases every time. FUZZ_SEED and FUZZ_RUNS explore further.
fc.configureGlobal({
  seed: Number(process.env.FUZZ_SEED ?? 20_261_225),
  numRuns: Number(process.env.FUZZ_RUNS ?? 100),
});
