import { count } from './grammar.ts';

export const historyImport = {
  command: "Read a channel's history and record the results in it",
  button: 'Import past results',
  channelOption: 'The channel to read (this one by default)',
  started: (channel: string) =>
    `I am reading ${channel} and will show my progress here. Only results are kept.`,
  alreadyRunning: (channel: string) => `I am already reading ${channel}.`,
  notVisible: 'You can only import a channel whose history you may read.',
  needsIntent:
    'I cannot read messages: whoever hosts the bot has to turn on the Message Content intent.',
  tally: (scanned: number, found: number) =>
    `${count(scanned, 'message')} read, ${count(found, 'result')} found`,
  ofGame: (game: string, results: number) => `${game}: ${count(results, 'result')}`,
  skipped: (results: number) =>
    `Not counted: ${count(results, 'result')} (a repeat, voided, of an old puzzle, or of a player who opted out, is excluded or is unknown).`,
  reading: (channel: string, tally: string) => `⏳ Importing ${channel}: ${tally} so far.`,
  done: (channel: string, tally: string) => `✅ Import of ${channel} finished: ${tally}.`,
  refused: (channel: string, tally: string) =>
    `⚠️ Import of ${channel} stopped, as I can no longer read it: ${tally}. Those are kept.`,
};
