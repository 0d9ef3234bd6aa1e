import { inBatches } from '../../core/batches.ts';
import { DAY, dayAt } from '../../core/calendar.ts';
import type { Catalogue, GameDefinition } from '../../core/dailies/index.ts';
import type { Form } from '../../core/dailies/model/definition.ts';
import { isSameName } from '../../core/teaching/names.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import { loadCatalogue, saveServerGame } from '../../store/catalogue.ts';
import { dropGameReadings, oweGameReading } from '../../store/game-readings.ts';
import { purgeSlot, purgeTraces, slotsOfGame } from '../../store/ledger/purge.ts';
import { SLOTS_AT_ONCE } from '../../store/ledger/slots.ts';
import { emptyLog } from '../../store/sweeping.ts';
import type { Db } from '../../store/tables.ts';
import type { Services } from '../services.ts';
import type { Catalogues } from './catalogues.ts';
import type { Ledger } from './ledger.ts';

export const MOST_TAUGHT_GAMES = 50;
export const MOST_ADDED_FORMS = 10;
/** No further back than closed history is remembered, so that what was left out stays out. */
const REREAD_MS = 30 * DAY;

export type GameRefusal = 'gone' | 'name-taken' | 'too-many-games' | 'too-many-forms';

/** Where to look for the pastes that a change makes readable. */
export interface Recount {
  readonly requestId: string;
  readonly channelIds: readonly string[];
}

interface GameKey {
  readonly guildId: string;
  readonly id: string;
}

type Change = (tx: Db, catalogue: Catalogue) => Promise<GameRefusal | undefined>;

/** Managers' changes to the games of their server. Each gives a refusal, or nothing once it is made. */
export class GameManagement {
  readonly #services: Services;
  readonly #ledger: Ledger;
  readonly #catalogues: Catalogues;

  constructor(services: Services, ledger: Ledger, catalogues: Catalogues) {
    this.#services = services;
    this.#ledger = ledger;
    this.#catalogues = catalogues;
  }

  teach(guildId: string, game: GameDefinition, recount: Recount): Promise<GameRefusal | undefined> {
    const key = { guildId, id: game.id };
    return this.#change(guildId, async (tx, { games, own }) => {
      if (games.some(({ name }) => isSameName(name, game.name))) return 'name-taken';
      if ((own.taught?.length ?? 0) >= MOST_TAUGHT_GAMES) return 'too-many-games';
      await saveServerGame(tx, { ...key, definition: JSON.stringify(game) });
      await oweReadings(tx, key, recount, 0);
      return undefined;
    });
  }

  addForm(key: GameKey, form: Form, recount: Recount): Promise<GameRefusal | undefined> {
    return this.#changeGame(key, async (tx, { own }) => {
      const forms = (own.changes?.[key.id]?.forms ?? []).filter(
        (known) => JSON.stringify(known) !== JSON.stringify(form),
      );
      if (forms.length >= MOST_ADDED_FORMS) return 'too-many-forms';
      await saveServerGame(tx, { ...key, forms: JSON.stringify([...forms, form]) });
      await oweReadings(tx, key, recount, this.#services.now() - REREAD_MS);
      return undefined;
    });
  }

  /** What the forms have read stays, until its message is edited or imported. */
  dropForms(key: GameKey): Promise<GameRefusal | undefined> {
    return this.#changeGame(key, async (tx) => {
      await saveServerGame(tx, { ...key, forms: '[]' });
    });
  }

  rename(key: GameKey, name: string): Promise<GameRefusal | undefined> {
    return this.#changeGame(key, async (tx, { games }) => {
      if (games.some((game) => game.id !== key.id && isSameName(game.name, name)))
        return 'name-taken';
      await saveServerGame(tx, { ...key, name });
      return undefined;
    });
  }

  switchOff(key: GameKey): Promise<GameRefusal | undefined> {
    return this.#changeGame(key, async (tx) => {
      await saveServerGame(tx, { ...key, off: 1 });
      await dropGameReadings(tx, key.guildId, key.id);
    });
  }

  switchOn(key: GameKey, recount: Recount): Promise<GameRefusal | undefined> {
    return this.#changeGame(key, async (tx) => {
      await saveServerGame(tx, { ...key, off: 0 });
      await oweReadings(tx, key, recount, this.#services.now() - REREAD_MS);
    });
  }

  /** A built-in game cannot go, so it is switched off. `purge` then deletes the results. */
  forget(key: GameKey): Promise<GameRefusal | undefined> {
    return this.#changeGame(key, async (tx, catalogue) => {
      const { id, name, dayZero, scoring } = catalogue.get(key.id);
      const remains: GameDefinition = { id, name, dayZero, scoring, forms: [] };
      await saveServerGame(tx, {
        ...key,
        ...(catalogue.isTaught(id) && { definition: JSON.stringify(remains), forgotten: 1 }),
        name: null,
        forms: '[]',
        off: 1,
        purging: 1,
      });
      await dropGameReadings(tx, key.guildId, id);
    });
  }

  /** Deletes a forgotten game's results in short transactions. A stop leaves the rest for later. */
  async purge({ guildId, id }: GameKey): Promise<void> {
    const { db, now, tasks } = this.#services;
    const game = { guildId, game: id };
    for await (const slots of inTurns(inBatches(await slotsOfGame(db, game), SLOTS_AT_ONCE))) {
      if (tasks.stopping) return;
      await this.#ledger.change(guildId, async (tx, outdated) => {
        for (const slot of slots) await purgeSlot(tx, slot, outdated, now());
      });
    }
    await this.#ledger.change(guildId, async (tx) => {
      // A paste that was being read as the game was forgotten leaves work for another round.
      if ((await slotsOfGame(tx, game)).length > 0) return;
      await purgeTraces(tx, game);
      await saveServerGame(tx, { guildId, id, purging: 0 });
    });
    await emptyLog(db);
  }

  #changeGame({ guildId, id }: GameKey, change: Change): Promise<GameRefusal | undefined> {
    return this.#change(guildId, async (tx, catalogue) => {
      const game = catalogue.game(id);
      return game && !game.ownLanguage ? change(tx, catalogue) : 'gone';
    });
  }

  async #change(guildId: string, change: Change): Promise<GameRefusal | undefined> {
    const refusal = await this.#ledger.change(guildId, async (tx, outdated) => {
      // The board and the recap name their games. These days cover both, in any time zone.
      const today = dayAt(this.#services.now(), 'UTC');
      for (let day = today - 2; day <= today + 1; day++) outdated.days.add(day);
      return change(tx, await loadCatalogue(tx, guildId));
    });
    await this.#catalogues.reload(guildId);
    return refusal;
  }
}

async function oweReadings(
  tx: Db,
  { guildId, id }: GameKey,
  { requestId, channelIds }: Recount,
  since: number,
): Promise<void> {
  for (const channelId of channelIds) {
    await oweGameReading(tx, { guildId, game: id, channelId, requestId, since });
  }
}
