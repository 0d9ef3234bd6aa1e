import { SCENES } from '../../core/hangman/scenes.ts';
import { RANKINGS } from '../../core/standings.ts';
import { command, onButton } from '../kit/handlers.ts';
import { option } from '../kit/option-types.ts';
import { byManager } from '../kit/preconditions.ts';
import { OPEN_SETUP } from './ids.ts';
import { settingsPanel } from './panel.ts';
import { preferenceOptions } from './preferences.ts';
import { applySetup } from './server-changes.ts';
import { RESULTS_CHANNELS, serverContents } from './server-settings.ts';

const panel = settingsPanel({
  name: 'setup',
  requires: [byManager],
  owner: ({ server }) => server,
  contents: serverContents,
  save: applySetup,
});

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
    resultsChannel: option.channel((t) => t.settings.server.resultsChannelOption, RESULTS_CHANNELS),
    cards: option.boolean((t) => t.settings.server.cardsOption),
    recapChannel: option.channel((t) => t.settings.server.recapChannelOption),
    recapHour: option.integer((t) => t.settings.server.recapHourOption, { min: 0, max: 23 }),
    recap: option.boolean((t) => t.settings.server.recapOption),
    todayChannel: option.channel((t) => t.settings.server.todayChannelOption),
    hangmanChannel: option.channel((t) => t.settings.server.hangmanChannelOption),
    ranking: option.choice(
      (t) => t.settings.server.rankingOption,
      RANKINGS,
      (t, ranking) => t.settings.rankingNames[ranking],
    ),
    scene: option.choice(
      (t) => t.settings.server.sceneOption,
      SCENES,
      (t, scene) => t.settings.sceneNames[scene],
    ),
    allowOffensive: option.boolean((t) => t.settings.server.offensiveOption),
  },
  run: panel.run,
});

export const setupHandlers = [
  setupCommand,
  onButton(OPEN_SETUP, { requires: [byManager], run: (context) => panel.run(context) }),
  ...panel.handlers,
];
