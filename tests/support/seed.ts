/** A fixed seed makes a failure repeat. Set PROPERTY_SEED to try other cases. */
export const SEED = Number(process.env.PROPERTY_SEED ?? 327);
