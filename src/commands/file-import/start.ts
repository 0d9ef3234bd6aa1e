import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Person } from '../../core/person.ts';
import { resultsIn } from '../../core/results-file/collector.ts';
import type { ImportedResult } from '../../core/results-file/model.ts';
import { type Answer, inPlace, privately } from '../../discord/answer.ts';
import type { PlayerHistory } from '../../services/results/file-imports.ts';
import type { Context } from '../kit/context.ts';
import { drafts, type Preview } from './draft.ts';
import { isStillTaken, isTaken, type Name } from './names.ts';

const RESULTS_A_TURN = 5000;

type ByGame = Map<string, Map<number, ImportedResult>>;

export async function startImport(context: Context, preview: Preview): Promise<Answer> {
  const { channelId, publicLanguage: language, requestId: id, results, server, t } = context;
  // A second press joins the first, and gives the same answer.
  preview.started ??= results.fileImports
    .start({ id, guildId: server.guildId, channelId, language }, historiesOf(context, preview))
    .finally(() => {
      preview.started = undefined;
    });
  const added = await preview.started;
  if (added === 'busy') return privately(t.fileImport.busy);
  drafts.drop(context, preview.id);
  return inPlace({ content: added > 0 ? t.fileImport.started(added) : t.fileImport.nothingNew });
}

/** Of two names that are one member, the first in the file keeps a puzzle that both have. */
async function* historiesOf(context: Context, preview: Preview): AsyncGenerator<PlayerHistory> {
  const members = new Map<string, { person: Person; name: Name; byGame: ByGame }>();
  const ofPlayer = new Map<number, ByGame>();
  for (const name of preview.names.filter(isTaken)) {
    const { person } = name;
    if (!person) continue;
    const member = members.get(person.id) ?? { person, name, byGame: new Map() };
    members.set(person.id, member);
    ofPlayer.set(name.player, member.byGame);
  }

  let seen = 0;
  for (const result of resultsIn(preview.file)) {
    if (++seen % RESULTS_A_TURN === 0) await nextTurn();
    const byGame = ofPlayer.get(result.player);
    const byDay = byGame?.get(result.game) ?? new Map();
    if (!byDay.has(result.day)) byGame?.set(result.game, byDay.set(result.day, result));
  }

  for (const { person, name, byGame } of members.values()) {
    if (!(await isStillTaken(context, name))) continue;
    for (const [id, byDay] of byGame) {
      const games = context.catalogues.of(context.server.guildId);
      const game = games.game(id);
      if (game && !games.isOff(id)) yield { person, game, results: [...byDay.values()] };
    }
  }
}
