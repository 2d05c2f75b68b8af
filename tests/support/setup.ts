import fc from "fast-check";

// A fixed seed makes a failure repeat. Set PROPERTY_SEED to try other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 327) });
