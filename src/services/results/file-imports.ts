import { inBatches } from '../../core/batches.ts';
import { type DailyGame, pointsOf } from '../../core/dailies/index.ts';
import type { Person } from '../../core/person.ts';
import type { ImportedResult } from '../../core/results-file/model.ts';
import { inTurns } from '../../runtime/in-turns.ts';
import {
  addFileImport,
  advanceFileImport,
  dropFileImport,
  type FileImport,
  fileImportsUnderWay,
  findFileImport,
  type NewFileImport,
} from '../../store/file-imports.ts';
import { claimRow } from '../../store/ledger/claims.ts';
import {
  addImportedClaims,
  countingImports,
  deleteImportedClaims,
  nextImportedSlots,
} from '../../store/ledger/imported.ts';
import { settlePuzzle } from '../../store/ledger/settle.ts';
import { type ClaimRow, puzzleOf, userIdsOf } from '../../store/ledger/slots.ts';
import { rememberMember } from '../../store/members.ts';
import type { Services } from '../services.ts';
import type { Ledger } from './ledger.ts';

const CLAIMS_AT_ONCE = 50;

/** What each state leads to once it has gone through all claims. */
const END_OF: Partial<Record<FileImport['state'], FileImport['state']>> = {
  storing: 'abandoned',
  settling: 'done',
  undoing: 'undone',
};

/** One member's results in one game, with no day twice. */
export interface PlayerHistory {
  readonly person: Person;
  readonly game: DailyGame;
  readonly results: readonly ImportedResult[];
}

/**
 * Brings a file's results into the ledger, and takes them out again. Storing the claims takes
 * seconds. Settling them can take minutes, goes a day at a time, and carries on after a restart.
 */
export class FileImports {
  readonly #services: Services;
  readonly #ledger: Ledger;

  constructor(services: Services, ledger: Ledger) {
    this.#services = services;
    this.#ledger = ledger;
  }

  /** Gives how many results were new, once they are safely stored. */
  async start(
    job: NewFileImport,
    histories: AsyncIterable<PlayerHistory>,
  ): Promise<number | 'busy'> {
    const { db, now } = this.#services;
    const total = await this.#inOrder(job.id, async () => {
      if (!(await addFileImport(db, job))) return 'busy';
      const total = await this.#store(job, histories);
      await (total === 0
        ? dropFileImport(db, job.id)
        : advanceFileImport(db, { ...job, state: 'storing' }, { state: 'settling', total }, now()));
      return total;
    });
    await this.tick();
    return total;
  }

  /** For an import that is settling or done. False while another one is under way. */
  async undo({ id, guildId }: FileImport): Promise<boolean> {
    const { now } = this.#services;
    const isBegun = await this.#inOrder(id, () =>
      this.#ledger.change(guildId, async (tx) => {
        const underWay = await fileImportsUnderWay(tx, guildId);
        if (underWay.some((other) => other.id !== id)) return false;
        const job = await findFileImport(tx, id);
        if (job?.state === 'settling' || job?.state === 'done') {
          await advanceFileImport(tx, job, { state: 'undoing', nextDay: 0, handled: 0 }, now());
        }
        return true;
      }),
    );
    await this.tick();
    return isBegun;
  }

  async tick(): Promise<void> {
    const { db, runner, tasks } = this.#services;
    for (const job of await fileImportsUnderWay(db)) {
      runner.due({ name: 'file import' }, job, async () => {
        while (!tasks.stopping && (await this.#inOrder(job.id, () => this.#handleDay(job.id))));
      });
    }
  }

  async #store(
    { id, guildId }: NewFileImport,
    histories: AsyncIterable<PlayerHistory>,
  ): Promise<number> {
    const { db } = this.#services;
    const remembered = new Set<string>();
    let total = 0;
    for await (const { person, game, results } of histories) {
      // Once, so that someone who deletes their data meanwhile stays deleted.
      if (!remembered.has(person.id)) await rememberMember(db, guildId, person);
      remembered.add(person.id);
      const claimOf = ({ day, won, score, hard }: ImportedResult): ClaimRow =>
        claimRow({ guildId, userId: person.id, messageId: id }, 'import', {
          game,
          day,
          won,
          score,
          points: pointsOf({ game, won, score }),
          detail: { hard, grid: '' },
          bare: true,
        });
      for await (const batch of inTurns(inBatches(results, CLAIMS_AT_ONCE))) {
        const claims = batch.map(claimOf);
        total += await this.#ledger.change(guildId, (tx) => addImportedClaims(tx, claims));
      }
    }
    return total;
  }

  /** Says whether there is more to do. An import that is found `storing` here was cut short. */
  async #handleDay(id: string): Promise<boolean> {
    const { db, now, tasks } = this.#services;
    const job = await findFileImport(db, id);
    const end = job && END_OF[job.state];
    if (!end) return false;
    const slots = await nextImportedSlots(db, id, job.nextDay);
    const [first] = slots;
    if (!first) {
      await advanceFileImport(db, job, { state: end }, now());
      return false;
    }

    for (const game of new Set(slots.map((slot) => slot.game))) {
      const puzzle = { ...puzzleOf(first), game };
      const players = userIdsOf(slots.filter((slot) => slot.game === game));
      for await (const userIds of inTurns(inBatches(players, CLAIMS_AT_ONCE))) {
        if (tasks.stopping) return false;
        await this.#ledger.change(job.guildId, async (tx, outdated) => {
          if (job.state !== 'settling') await deleteImportedClaims(tx, id, puzzle, userIds);
          await settlePuzzle(tx, puzzle, userIds, outdated);
        });
      }
    }
    const progress = {
      nextDay: first.day + 1,
      handled: job.handled + slots.length,
      counting: job.counting + (await countingImports(db, id, first)),
    };
    await advanceFileImport(db, job, progress, now());
    return true;
  }

  #inOrder<Value>(id: string, step: () => Promise<Value>): Promise<Value> {
    return this.#services.queues.run(`file import:${id}`, step);
  }
}
