/**
 * With memory to spare, V8 keeps 48 MB for new objects and lets the heap grow to four times what is
 * in use. A ceiling of 256 MB brings that down to 1.3 times. NODE_OPTIONS overrides both sizes.
 */
export const SMALL_HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 256 };
export const LARGE_HEAP = { maxOldGenerationSizeMb: 4096 };

/** A shard has up to 2,500 servers, and a server of twenty channels takes about 30 KB. */
export const MOST_SHARDS_IN_SMALL_HEAP = 2;

/** The status with which the bot's thread asks to be started again. No user ever sees it. */
export const NEEDS_LARGE_HEAP = 75;
