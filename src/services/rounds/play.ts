import { findRound, type Round, type RoundKind } from '../../store/rounds.ts';
import { loadServer } from '../../store/servers.ts';
import type { Db } from '../../store/tables.ts';
import { isOffensive } from '../../words/offensive.ts';
import { changeRound, type RoundServices } from './lifecycle.ts';
import type { Change, Step } from './mode.ts';

/** Why any kind of round may refuse a step. */
export type RoundRefusal = 'over' | 'offensive';

export type Played<Refusal, State = unknown> =
  { readonly round: Round<State> } | { readonly refusal: Refusal | RoundRefusal };

/** The round that a button or form points at, which can only be one of this channel. */
export async function roundHere<State = unknown>(
  { db, channelId }: { db: Db; channelId: string },
  id: string,
  kind?: RoundKind<State>,
): Promise<Round<State> | undefined> {
  const round = await findRound(db, id, kind);
  return round?.channelId === channelId ? round : undefined;
}

/** Saves a step, deciding it anew whenever the round has changed meanwhile. */
export async function play<Refusal, State = unknown>(
  app: RoundServices,
  loaded: Round<State> | undefined,
  decide: (round: Round<State>) => Step<Refusal, State>,
): Promise<Played<Refusal, State>> {
  if (!loaded || loaded.ending) return { refusal: 'over' };
  const step = decide(loaded);
  if ('refusal' in step) return step;
  // A guess at a round that has no board yet was meant for the one before.
  if (loaded.pending && step.ending !== 'stopped') return { refusal: 'over' };
  if (await isUnwelcome(app, loaded, step)) return { refusal: 'offensive' };

  const round = await changeRound(app, loaded, step);
  return round ? { round } : play(app, await findRound<State>(app.db, loaded.id), decide);
}

/** A wrong guess is repeated on the public board, in the bot's name. */
async function isUnwelcome(
  { db }: RoundServices,
  { guildId, language }: Round,
  { moves = [], ending }: Change,
): Promise<boolean> {
  if (ending === 'won' || moves.length === 0) return false;
  const server = await loadServer(db, guildId);
  return (
    !server.allowOffensive &&
    moves.some(({ guess }) => isOffensive(guess, language, server.language))
  );
}
