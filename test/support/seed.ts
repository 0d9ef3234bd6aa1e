import fc from 'fast-check';

// A fixed seed makes every property test repeatable.
fc.configureGlobal({ seed: 20_260_101 });
