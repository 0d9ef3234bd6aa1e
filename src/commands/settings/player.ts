import { followPlayersZone } from '../../services/players/reminder-times.ts';
import { changePlayer } from '../../store/players.ts';
import type { Context } from '../kit/context.ts';
import { command } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { settingsPanel } from './panel.ts';
import type { Contents } from './panel-view.ts';
import {
  flagIfGiven,
  preferenceOptions,
  type ReadPreferences,
  readPreferences,
  type TypedPreferences,
  zoneChange,
} from './preferences.ts';
import { onOrOff, preferenceSettings } from './setting.ts';

interface PlayerRequest extends Partial<TypedPreferences> {
  readonly hard?: boolean;
  readonly privateLetters?: boolean;
}

const panel = settingsPanel({ name: 'settings', owner: ({ player }) => player, contents, save });

const settingsCommand = command({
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
  run: panel.run,
});

export const playerHandlers = [settingsCommand, ...panel.handlers];

async function save(
  context: Context,
  request: PlayerRequest,
): Promise<ReadPreferences | { refusal: string }> {
  const { db, now, person, player, t } = context;
  const preferences = await readPreferences(request);
  if (!preferences) return { refusal: t.settings.unknownTimeZone };
  const moved = zoneChange(player, preferences.changes, now());
  await changePlayer(db, person.id, {
    ...preferences.changes,
    ...moved,
    hard: flagIfGiven(request.hard),
    privateLetters: flagIfGiven(request.privateLetters),
  });
  if (moved.timeZoneSetAt) await followPlayersZone(context, person.id);
  return preferences;
}

function contents({ player, t: messages }: Context): Contents<PlayerRequest> {
  const t = messages.settings;
  return {
    title: t.playerTitle,
    settings: [
      ...preferenceSettings(messages, player, {
        language: t.player.languageOption,
        timezone: t.aboutOwnZone,
        colours: t.player.coloursOption,
      }),
      {
        key: 'hard',
        name: t.hard,
        about: t.player.hardOption,
        ...onOrOff(messages, player.hard, (hard) => ({ hard })),
      },
      {
        key: 'letters',
        name: t.privateLetters,
        about: t.player.privateLettersOption,
        ...onOrOff(messages, player.privateLetters, (privateLetters) => ({ privateLetters })),
      },
    ],
  };
}
