import { randomUUID } from 'node:crypto';
import { rememberMember } from '../../store/members.ts';
import { supersedeRounds } from '../../store/round-boards.ts';
import {
  callWaiting,
  findRound,
  insertRound,
  type Round,
  type RoundKind,
  saveRound,
} from '../../store/rounds.ts';
import { type Db, flag } from '../../store/tables.ts';
import type { Services } from '../services.ts';
import type { Boards } from './boards.ts';
import type { Change, RoundMode, RoundSetup } from './mode.ts';
import { type Moment, type PlayTime, readClocks } from './play-time.ts';

/** What the round engine needs. Modes get the whole app, whose type the engine does not know. */
export interface RoundServices extends Services {
  readonly boards: Boards<RoundServices>;
  readonly playTime: PlayTime;
}

type Mode = RoundMode<RoundServices>;

export interface RoundStart<State = unknown>
  extends Omit<RoundSetup<State>, 'boardLanguage'>,
    Pick<Round, 'guildId' | 'channelId' | 'boardLanguage'> {
  readonly kind: RoundKind<State>;
  /** An interaction's id, so that one delivered twice starts one round. */
  readonly id?: string;
}

/** Starts a round, with or without an interaction. It fails if its kind holds the channel. */
export async function openRound<State>(
  app: RoundServices,
  start: RoundStart<State>,
): Promise<boolean> {
  const mode = app.boards.modeOf(start.kind);
  const moment = readClocks(app);
  const round = newRound(mode, start, moment.now);
  const outdated = await app.db.transaction().execute(async (tx) => {
    if (round.starter) await rememberMember(tx, round.guildId, round.starter);
    return addRound(tx, mode, round);
  });
  app.playTime.noteDeadlineFrom(moment);
  if (outdated) announce(app, round, outdated);
  return outdated !== undefined;
}

/** Puts a round in line, until its mode's `next` names it. */
export async function queueRound<State>(
  app: RoundServices,
  start: RoundStart<State>,
): Promise<boolean> {
  const mode = app.boards.modeOf(start.kind);
  const opened = newRound(mode, start, app.now());
  const round: Round = { ...opened, pending: 1, deadline: null, waitMs: null, redrawAt: null };
  return app.db.transaction().execute(async (tx) => {
    if (round.starter) await rememberMember(tx, round.guildId, round.starter);
    return (await addRound(tx, mode, round, false)) !== undefined;
  });
}

/** Saves a change by compare-and-swap. Gives nothing if the round has changed since it was loaded. */
export function changeRound<State>(
  app: RoundServices,
  loaded: Round<State>,
  change: Change<State>,
): Promise<Round<State> | undefined> {
  const mode = app.boards.modeOf(loaded.kind);
  const moment = readClocks(app);
  const round = changed(loaded, change, moment.now);
  const waitsAnew = mode.deadline === 'idle' && round.moves.length > loaded.moves.length;
  return save(app, loaded, waitsAnew ? waiting(mode, round, moment.now) : round, moment);
}

/** Does what a round's deadline asks for, unless a move has put the deadline off. */
export async function meetDeadline(app: RoundServices, id: string, by: number): Promise<void> {
  const loaded = await findRound(app.db, id);
  if (!loaded || loaded.deadline === null || loaded.deadline > by) return;
  const mode = app.boards.modeOf(loaded.kind);
  const moment = readClocks(app);
  const round: Round = loaded.pending
    ? { ...loaded, pending: 0 }
    : changed(
        loaded,
        (await mode.onDeadline?.(loaded, app.db)) ?? { ending: 'expired' },
        moment.now,
      );
  const saved = await save(app, loaded, waiting(mode, round, moment.now), moment);
  if (!saved) await meetDeadline(app, id, by);
}

async function save<State>(
  app: RoundServices,
  loaded: Round,
  round: Round<State>,
  moment: Moment,
): Promise<Round<State> | undefined> {
  const { now } = moment;
  const mode = app.boards.modeOf(round.kind);
  const { kind, guildId, channelId, boardLanguage } = round;
  const setup = round.ending ? await mode.next?.(app, round) : undefined;
  const next =
    setup &&
    !('waiting' in setup) &&
    newRound(mode, { boardLanguage, ...setup, kind, guildId, channelId }, now);
  const mover = round.moves[loaded.moves.length]?.player;

  const outdated = await app.db.transaction().execute(async (tx) => {
    if (!(await saveRound(tx, loaded, round, now))) return undefined;
    if (mover) await rememberMember(tx, guildId, mover);
    if (round.stopper) await rememberMember(tx, guildId, round.stopper);
    if (round.ending) await mode.onEnd?.(tx, round, now);
    if (setup && 'waiting' in setup) await callWaiting(tx, setup.waiting, now, setup.delayMs);
    if (next) return (await addRound(tx, mode, next)) ?? [];
    return loaded.pending && !round.pending ? shrinkFormer(tx, mode, round, now) : [];
  });
  if (!outdated) return undefined;
  app.playTime.noteDeadlineFrom(moment);
  if (mover) app.boards.followChat(round);
  announce(app, round, outdated);
  if (next) announce(app, next, []);
  return round;
}

/** Gives the ids of the boards that the new round outdates, or nothing if it was not added. */
async function addRound(
  db: Db,
  mode: Mode,
  round: Round,
  exclusive = mode.exclusive,
): Promise<string[] | undefined> {
  const { starter, stopper, moves, ...row } = round;
  if (!(await insertRound(db, { ...row, starterId: starter?.id ?? null }, exclusive))) {
    return undefined;
  }
  await mode.onStart?.(db, round);
  return round.pending ? [] : shrinkFormer(db, mode, round, round.startedAt);
}

async function shrinkFormer(db: Db, mode: Mode, round: Round, now: number): Promise<string[]> {
  return mode.shrinks ? supersedeRounds(db, round, now) : [];
}

function announce({ boards }: RoundServices, round: Round, outdated: readonly string[]): void {
  for (const id of outdated) boards.refresh({ id, guildId: round.guildId });
  if (round.pending && !round.ending) return;
  if (!round.ending) boards.channels.add(round);
  boards.refresh(round);
}

function newRound(mode: Mode, start: RoundStart, now: number): Round {
  const { id = randomUUID(), starter = null, hosted = false, state, delayMs } = start;
  const { kind, guildId, channelId, word, language, boardLanguage } = start;
  const round: Round = {
    id,
    kind,
    guildId,
    channelId,
    word,
    language,
    boardLanguage,
    starter,
    hosted: flag(hosted),
    state,
    startedAt: now,
    pending: 0,
    deadline: null,
    waitMs: null,
    moves: [],
    ending: null,
    endedAt: null,
    superseded: 0,
    barred: '',
    version: 0,
    messageId: null,
    heardId: null,
    posting: 0,
    redrawAt: now,
  };
  return delayMs
    ? { ...round, pending: 1, deadline: now + delayMs, waitMs: delayMs, redrawAt: null }
    : waiting(mode, round, now);
}

function changed<State>(round: Round<State>, change: Change<State>, now: number): Round<State> {
  const { moves = [], state = round.state, ending = null, stopper } = change;
  return {
    ...round,
    moves: [...round.moves, ...moves.map((added) => ({ ...added, playedAt: now }))],
    state,
    ending,
    endedAt: ending && now,
    stopper,
  };
}

function waiting<State>(mode: Mode, round: Round<State>, now: number): Round<State> {
  const waitMs = mode.waitMs(round);
  return { ...round, waitMs, deadline: waitMs === null ? null : now + waitMs };
}
