import { type Kysely, sql } from 'kysely';

interface StoredRound {
  id: string;
  state: string;
}

export async function addHangmanLetters(db: Kysely<unknown>): Promise<void> {
  await addSpellings(db);
  await markStandingChoices(db);
}

/** A round of 1.0.0 kept its word in capitals only. Wiktionary has a built-in one in lower case. */
async function addSpellings(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<StoredRound & { word: string; hosted: number }>`
    select id, state, word, hosted from rounds
    where kind = 'hangman' and state not like '%"written":%'`.execute(db);
  for (const round of rows) {
    await addToState(db, round, { written: round.hosted ? round.word : round.word.toLowerCase() });
  }
}

/** A game channel went on with its last drawn round, in that round's language if it was not the board's. */
async function markStandingChoices(db: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<StoredRound & { language: string; board: string }>`
    select rounds.id, state, rounds.language, board_language as board
    from servers join rounds on rounds.id = (
      select id from rounds as drawn
      where channel_id = servers.hangman_channel_id and kind = 'hangman' and hosted = 0
      order by started_at desc limit 1
    )`.execute(db);
  for (const round of rows) {
    const language = round.language === round.board ? undefined : round.language;
    await addToState(db, round, { language, setsChannel: true });
  }
}

async function addToState(db: Kysely<unknown>, round: StoredRound, added: object): Promise<void> {
  const state = JSON.stringify({ ...JSON.parse(round.state), ...added });
  await sql`update rounds set state = ${state} where id = ${round.id}`.execute(db);
}
