import { inPlace, privately } from '../../discord/answer.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import { followPlayersZone } from '../../services/players/reminder-times.ts';
import { changePlayer, type PlayerChanges } from '../../store/players.ts';
import { type Context, contextFor } from '../kit/context.ts';
import { command, onButton } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { flagIfGiven, isAnyGiven, preferenceOptions, readPreferences } from './preferences.ts';
import { confirmation, overviewOf, zoneQuestion } from './views.ts';
import { zoneChange } from './zone-change.ts';

const PICK_ZONE = customId('settings:zone', { zone: part.text });

export const settingsCommand = command({
  name: 'settings',
  description: (t) => t.settings.player.command,
  options: {
    ...preferenceOptions({
      language: (t) => t.settings.player.languageOption,
      timezone: (t) => t.settings.player.timeZoneOption,
      colours: (t) => t.settings.player.coloursOption,
    }),
    hard: option.boolean((t) => t.settings.player.hardOption),
    privateLetters: option.boolean((t) => t.settings.player.privateLettersOption),
  },
  async run(context, args) {
    if (!isAnyGiven(args)) return privately(overview(context, []));
    const preferences = await readPreferences(args);
    if (!preferences) return privately(context.t.settings.unknownTimeZone);
    const changes = {
      ...preferences.changes,
      hard: flagIfGiven(args.hard),
      privateLetters: flagIfGiven(args.privateLetters),
    };
    const saved = await save(context, changes);
    return privately(
      preferences.zonesInDoubt.length > 0
        ? zoneQuestion(saved, PICK_ZONE, preferences.zonesInDoubt, isAnyGiven(changes))
        : overview(saved, [confirmation(saved, changes.timeZone)]),
    );
  },
});

export const playerZoneButton = onButton(PICK_ZONE, {
  async run(context, { zone }) {
    const saved = await save(context, { timeZone: zone });
    return inPlace(overview(saved, [confirmation(saved, zone)]));
  },
});

/** Gives the context as it now is, so that a new language already applies to the reply. */
async function save(context: Context, changes: PlayerChanges): Promise<Context> {
  const { db, now, person, player } = context;
  const moved = zoneChange(player, changes, now());
  await changePlayer(db, person.id, { ...changes, ...moved });
  if (moved.timeZoneSetAt) await followPlayersZone(context, person.id);
  return contextFor(context, context.interaction);
}

function overview(context: Context, notes: readonly string[]): View {
  const { player } = context;
  const t = context.t.settings;
  return overviewOf(context, {
    title: t.playerTitle,
    command: '/settings',
    preferences: player,
    others: [
      [t.hard, player.hard],
      [t.privateLetters, player.privateLetters],
    ],
    notes,
  });
}
