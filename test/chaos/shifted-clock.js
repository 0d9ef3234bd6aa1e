// Preloaded into the bot's process, where it makes Date.now follow the run's clock.
import { readFileSync } from 'node:fs';

const realNow = Date.now;
const readOffset = () => Number(readFileSync(process.env.CLOCK_FILE, 'utf8'));
Date.now = () => realNow() + readOffset();
