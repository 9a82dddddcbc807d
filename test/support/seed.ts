import fc from 'fast-check';

// A fixed seed makes a failure repeatable; FC_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 7878) });
