import { changeRound } from '../../../services/rounds/lifecycle.ts';
import type { Change, RoundServices, Step } from '../../../services/rounds/mode.ts';
import { findRound, type Round } from '../../../store/rounds.ts';
import { loadServer } from '../../../store/servers.ts';
import { isOffensive } from '../../../words/offensive.ts';
import type { Context } from '../../kit/context.ts';

/** Why any kind of round may refuse a step. */
export type RoundRefusal = 'over' | 'offensive';

export type Played<Refusal> =
  { readonly round: Round } | { readonly refusal: Refusal | RoundRefusal };

/** The round that a button or form points at, which can only be one of this channel. */
export async function roundHere(
  { db, channelId }: Context,
  id: string,
): Promise<Round | undefined> {
  const round = await findRound(db, id);
  return round?.channelId === channelId ? round : undefined;
}

/** Saves a step, deciding it anew whenever the round has changed meanwhile. */
export async function play<Refusal>(
  app: RoundServices,
  loaded: Round | undefined,
  decide: (round: Round) => Step<Refusal>,
): Promise<Played<Refusal>> {
  if (!loaded || loaded.ending) return { refusal: 'over' };
  const step = decide(loaded);
  if ('refusal' in step) return step;
  // A guess at a round that has no board yet was meant for the one before.
  if (loaded.pending && step.ending !== 'stopped') return { refusal: 'over' };
  if (await isUnwelcome(app, loaded, step)) return { refusal: 'offensive' };

  const round = await changeRound(app, loaded, step);
  return round ? { round } : play(app, await findRound(app.db, loaded.id), decide);
}

/** A wrong guess is repeated on the public board, in the bot's name. */
async function isUnwelcome(
  { db }: RoundServices,
  { guildId }: Round,
  { moves = [], ending }: Change,
): Promise<boolean> {
  if (ending === 'won' || !moves.some(({ guess }) => isOffensive(guess))) return false;
  return !(await loadServer(db, guildId)).allowOffensive;
}
