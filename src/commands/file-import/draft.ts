import type { ResultsFile } from '../../core/results-file/collector.ts';
import type { ReadOptions } from '../../core/results-file/model.ts';
import { draftStore } from '../kit/drafts.ts';
import type { Name } from './names.ts';

/** A file on its way in. It is in memory only, as nothing is stored before Import. */
export interface Draft {
  /** That of the interaction which brought the file. */
  readonly id: string;
  readonly source: { readonly url: string; readonly size: number };
  readonly answers: Pick<ReadOptions, 'game' | 'sheet' | 'dateOrder' | 'year'>;
}

/** A draft with no question left. */
export interface Preview extends Draft {
  readonly file: ResultsFile;
  readonly names: Name[];
  /** Set while its results are being stored. */
  started?: Promise<number | 'busy'> | undefined;
}

/** In bytes, roughly: room for six of the largest files. */
const ROOM = { all: 64 * 2 ** 20, draft: 2000, entry: 400 };

export const drafts = draftStore<Draft | Preview>({
  maxSize: ROOM.all,
  sizeCalculation(draft) {
    if (!('file' in draft)) return ROOM.draft;
    const { packed, players, unreadable, skipped } = draft.file;
    const entries = players.length + unreadable.length + skipped.length;
    return ROOM.draft + packed.byteLength + ROOM.entry * entries;
  },
});
