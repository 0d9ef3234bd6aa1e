import { BUILT_IN, guessingResult, shareText } from '../../src/core/dailies/index.ts';
import { answers } from '../../src/words/lists.ts';
import { buttonsOf, textOf } from '../support/messages.ts';
import { DAILY_GAME, moveKey, SETTINGS } from './ledger.ts';
import { isCard, readBoard, readRows, verdictOf } from './reading.ts';

const PLAYERS = 40;
/** Few enough for their daily games to reach an end. */
const REGULARS = 12;
/** Common letters come up more often, so that some rounds are won. */
const LETTERS = 'EEEAAAIIOOUTTNNRRSSLLCDHMPGBFYWKV';
/** The reactions to a recorded result, and to a hit or a miss. */
const HEARD = ['✅', '❌'];
const MATCH_LENGTH = 3;
const START_COMMAND = { hangman: 'hangman start', together: 'wordle together' };
/** The bot defers no sooner, so a quicker bare acknowledgement is its final word. */
const DEFERS_AFTER_MS = 900;

/** Plays the games through the stand-in, and writes every move and answer in the ledger. */
export class Players {
  #discord;
  #random;
  #ledger;
  #people;
  #words = answers('en', 5);
  #wordsUsed = 0;
  /** For chat messages, by id: the function that takes the verdict. */
  #awaited = new Map();

  constructor({ discord, random, ledger }) {
    this.#discord = discord;
    this.#random = random;
    this.#ledger = ledger;
    this.#people = Array.from({ length: PLAYERS }, () => this.addPlayer());
    const read = new WeakSet();
    discord.onChange((channel) => {
      for (const message of channel?.messages.values() ?? []) {
        if (!read.has(message)) this.#read(message);
        read.add(message);
      }
    });
  }

  addPlayer() {
    const { names } = this.#ledger;
    const user = this.#discord.addUser(`Player${names.size}`);
    names.set(user.id, user.name);
    return user;
  }

  /** One move of any kind in a server's `rooms`. */
  async playAnything(rooms, day) {
    if (this.#random.chance(12)) return this.changeSetting(rooms.daily);
    const room = this.#random.pick(['hangman', 'hangman', 'game', 'together', 'daily', 'paste']);
    const channel = rooms[room];
    const kind = room === 'game' ? 'hangman' : room;
    if (kind === 'daily') return this.#guessWord(this.#seat(channel, REGULARS));
    if (kind === 'paste') return this.paste(channel, day, { blocksBot: this.#random.chance(10) });

    if (channel.locked) return undefined;
    const board = this.#discord.messages(channel).findLast(readBoard);
    if (!board || readBoard(board).isOver)
      return room === 'game' ? undefined : this.start(channel, kind);
    const way = this.#random.pick(['chat', 'button', 'command']);
    if (way === 'chat') return this.#guessInChat(channel, kind, board);
    return way === 'button' ? this.#guessByButton(channel, kind, board) : this.guess(channel, kind);
  }

  start(channel, kind) {
    const seat = this.#seat(channel);
    const options = kind === 'hangman' && this.#random.chance(50) ? { rounds: MATCH_LENGTH } : {};
    return this.#judge(this.#attempt(seat, 'start'), seat.command(START_COMMAND[kind], options));
  }

  async challenge(channel) {
    const seat = this.#seat(channel);
    const opened = await seat.command('wordle challenge').catch(() => undefined);
    if (opened?.kind !== 'form') return;
    await this.#judge(this.#attempt(seat, 'start'), seat.submit(opened, { word: 'apple' }));
  }

  /** By command. Resolves with the verdict, or with nothing if no answer came. */
  guess(channel, kind, guess = this.#anyGuess(kind)) {
    if (kind === 'together') return this.#guessWord(this.#newcomer(channel));
    const seat = this.#seat(channel);
    return this.#judge(this.#attempt(seat, guess), seat.command('hangman guess', { guess }), guess);
  }

  /** Each result comes from a new person, so that none replaces another. */
  paste(channel, day, { user = this.addPlayer(), blocksBot = false, isCalm = false } = {}) {
    const guesses = 1 + this.#random.below(6);
    const rows = Array.from({ length: guesses }, (_, row) =>
      Array(5).fill(row === guesses - 1 ? 'correct' : 'absent'),
    );
    const result = guessingResult({ game: BUILT_IN.get('wordle'), day, guesses, rows });
    user.blocksBot = blocksBot;
    const seat = this.#discord.as(user, channel);
    const message = seat.say(shareText(result, 'normal'));
    this.#ledger.pastes.push({ message, isCalm });
    this.#awaited.set(
      message.id,
      this.#ledger.attempt(moveKey(message.id, seat.user.name, `${guesses}/6`)),
    );
    return message;
  }

  changeSetting(channel) {
    const seat = this.#newcomer(channel);
    const conclude = this.#ledger.attempt(moveKey(SETTINGS, seat.user.name, 'hard mode'));
    return this.#judge(conclude, seat.command('settings', { hard: true }));
  }

  #guessInChat(channel, kind, board) {
    const seat = this.#seat(channel);
    const guess = this.#anyGuess(kind);
    const message = seat.say(guess, { replyTo: kind === 'together' ? board : undefined });
    this.#awaited.set(message.id, this.#attempt(seat, guess));
  }

  async #guessByButton(channel, kind, board) {
    const seat = this.#seat(channel);
    const guess = this.#anyGuess(kind);
    const opened = await seat.click(board, 'Guess').catch(() => undefined);
    if (opened?.kind !== 'form' || channel.locked) return;
    const conclude = this.#attempt(seat, guess);
    const answer = seat.submit(opened, { guess });
    const isAnswered = answer.then(({ message }) => message && conclude(verdictOf(message, guess)));
    const silence = answer.acknowledged.then((ms) => new Promise((go) => setImmediate(go, ms)));
    const first = await Promise.race([isAnswered, silence]).catch(() => undefined);
    if (kind === 'together' && typeof first === 'number' && first < DEFERS_AFTER_MS)
      conclude('accepted');
  }

  /** The word goes to the channel's shared game if there is one, or else to the daily game. */
  async #guessWord(seat) {
    const word = this.#anyGuess('word');
    const keyOf = (guess) => moveKey(DAILY_GAME, seat.user.name, guess);
    const inDaily = this.#ledger.attempt(keyOf(word));
    const inRound = this.#attempt(seat, word);
    const { message } = await seat.command('wordle guess', { word }).catch(() => ({}));
    if (!message) return undefined;
    const rows = readRows(message);
    for (const row of rows) this.#ledger.shown.add(keyOf(row));
    return rows.includes(word) ? inDaily('accepted') : inRound(verdictOf(message, word));
  }

  async #judge(conclude, answer, guess) {
    const { message } = await answer.catch(() => ({}));
    return message && conclude(verdictOf(message, guess));
  }

  #read(message) {
    const board = readBoard(message);
    if (board) {
      const ids = buttonsOf(message).map(({ custom_id }) => custom_id);
      this.#ledger.boards.push({ ...board, text: [textOf(message), ...ids].join('\n') });
    }
    for (const { player, guess } of board?.moves ?? []) {
      this.#ledger.shown.add(moveKey(`round ${board.roundId}`, player, guess));
    }
    if (message.reactions.some((emoji) => HEARD.includes(emoji)))
      this.#awaited.get(message.id)?.('accepted');
    if (message.author.bot && !isCard(message))
      this.#awaited.get(message.replyToId)?.(verdictOf(message));
  }

  #attempt({ user, channel }, what) {
    return this.#ledger.attempt(moveKey(channel.id, user.name, what));
  }

  #seat(channel, among = PLAYERS) {
    return this.#discord.as(this.#people[this.#random.below(among)], channel);
  }

  #newcomer(channel) {
    return this.#discord.as(this.addPlayer(), channel);
  }

  #anyGuess(kind) {
    if (kind === 'hangman') return this.#random.pick(LETTERS);
    return this.#words[this.#wordsUsed++ % this.#words.length];
  }
}
