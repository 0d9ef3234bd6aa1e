import { ChannelType } from 'discord.js';
import { SCENES } from '../../core/hangman/scenes.ts';
import { inPlace, privately } from '../../discord/answer.ts';
import { customId, part } from '../../discord/custom-id.ts';
import type { View } from '../../discord/view.ts';
import { findRecapSchedule } from '../../store/recaps.ts';
import { changeServer } from '../../store/servers.ts';
import { type Context, contextFor } from '../kit/context.ts';
import { form } from '../kit/form.ts';
import { command, onButton } from '../kit/handlers.ts';
import { option, TEXT_CHANNELS } from '../kit/option-types.ts';
import { byManager } from '../kit/preconditions.ts';
import { unlessDeleted } from './deleted-channels.ts';
import { OPEN_SETUP } from './ids.ts';
import {
  AUTOMATIC,
  isAnyGiven,
  LANGUAGE_CHOICES,
  languageName,
  MAX_ZONE_LENGTH,
  preferenceOptions,
} from './preferences.ts';
import { applySetup, type SetupRequest } from './server-changes.ts';
import { CLEAR_CHANNEL, serverOverview } from './server-overview.ts';
import { confirmation, zoneQuestion } from './views.ts';

const PICK_ZONE = customId('setup:zone', { zone: part.text });

const setupCommand = command({
  name: 'setup',
  description: (t) => t.settings.server.command,
  requires: [byManager],
  options: {
    ...preferenceOptions({
      language: (t) => t.settings.server.languageOption,
      timezone: (t) => t.settings.server.timeZoneOption,
      colours: (t) => t.settings.server.coloursOption,
    }),
    tracking: option.boolean((t) => t.settings.server.trackingOption),
    resultsChannel: option.channel(
      (t) => t.settings.server.resultsChannelOption,
      [...TEXT_CHANNELS, ChannelType.GuildForum],
    ),
    cards: option.boolean((t) => t.settings.server.cardsOption),
    recapChannel: option.channel((t) => t.settings.server.recapChannelOption),
    recapHour: option.integer((t) => t.settings.server.recapHourOption, { min: 0, max: 23 }),
    recap: option.boolean((t) => t.settings.server.recapOption),
    todayChannel: option.channel((t) => t.settings.server.todayChannelOption),
    hangmanChannel: option.channel((t) => t.settings.server.hangmanChannelOption),
    scene: option.choice(
      (t) => t.settings.server.sceneOption,
      SCENES,
      (t, scene) => t.settings.sceneNames[scene],
    ),
    allowOffensive: option.boolean((t) => t.settings.server.offensiveOption),
  },
  async run(context, args) {
    const outcome = await (isAnyGiven(args) ? setUp(context, args) : serverOverview(context, []));
    return privately('refusal' in outcome ? outcome.refusal : outcome);
  },
});

const setupForm = form({
  id: customId('setup:form', {}),
  requires: [byManager],
  layout: ({ t }) => ({
    title: t.settings.formTitle,
    fields: {
      timezone: {
        label: t.settings.timeZone,
        description: t.settings.timeZoneHint,
        maxLength: MAX_ZONE_LENGTH,
        optional: true,
      },
      language: {
        label: t.settings.language,
        choices: LANGUAGE_CHOICES.map((value) => ({ value, label: languageName(t, value) })),
      },
      recap: {
        label: t.settings.recapLabel,
        description: t.settings.recapHint,
        channelTypes: TEXT_CHANNELS,
        optional: true,
      },
    },
  }),
  async run(context, { timezone, language, recap }) {
    const outcome = await setUp(context, {
      timezone: timezone.trim() || AUTOMATIC,
      language: LANGUAGE_CHOICES.find((known) => known === language),
      recap: recap !== '',
      recapChannel: recap || undefined,
    });
    return 'refusal' in outcome ? outcome : privately(outcome);
  },
});

const openButton = onButton(OPEN_SETUP, {
  requires: [byManager],
  async run(context) {
    const { db, server } = context;
    const schedule = await findRecapSchedule(db, server.guildId);
    const recap = schedule?.dueAt ? await unlessDeleted(context, schedule.channelId) : null;
    return setupForm.open(
      context,
      {},
      {
        timezone: server.timeZone ?? '',
        language: server.language ?? AUTOMATIC,
        recap: recap ?? '',
      },
    );
  },
});

const zoneButton = onButton(PICK_ZONE, {
  requires: [byManager],
  async run(context, { zone }) {
    const outcome = await setUp(context, { timezone: zone });
    return 'refusal' in outcome ? privately(outcome.refusal) : inPlace(outcome);
  },
});

const clearButton = onButton(CLEAR_CHANNEL, {
  requires: [byManager],
  async run(context, { use }) {
    const changes = use === 'today' ? { todayChannelId: null } : { hangmanChannelId: null };
    const server = await changeServer(context.db, context.server.guildId, changes);
    return inPlace(await serverOverview({ ...context, server }, [context.t.settings.saved]));
  },
});

export const setupHandlers = [setupCommand, setupForm, openButton, zoneButton, clearButton];

async function setUp(context: Context, request: SetupRequest): Promise<View | { refusal: string }> {
  const outcome = await applySetup(context, request);
  if ('refusal' in outcome) return outcome;
  const saved = await contextFor(context, context.interaction);
  const { changes, zonesInDoubt } = outcome;
  return zonesInDoubt.length > 0
    ? zoneQuestion(saved, PICK_ZONE, zonesInDoubt, isAnyGiven({ ...request, timezone: undefined }))
    : serverOverview(saved, [confirmation(saved, changes.timeZone)]);
}
