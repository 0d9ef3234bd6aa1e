import {
  boast,
  deleteCard,
  deletePaste,
  edit,
  paste,
  pasteAgain,
  pasteInDm,
  shareByCommand,
  talk,
} from './chatting.ts';
import {
  askForReminder,
  beExcluded,
  beRestored,
  comeBack,
  deleteEverything,
  haveVoided,
  leave,
  optOutOrIn,
  setLanguage,
  setZone,
  switchTracking,
} from './choosing.ts';
import { MINUTE } from './model/calendar.ts';
import {
  goBackToBoard,
  playByButton,
  playByCommand,
  playByGuessing,
  playFromReminder,
  shareAgain,
} from './playing.ts';

/**
 * The clock runs on during a step. These gaps keep each step five minutes from any limit that lies
 * ahead of it, such as a full hour, or an hour or a day after another step.
 */
const GAPS_IN_MINUTES = [25, 25, 25, 25, 50, 50, 75, 100, 175, 375];

const weighted = (weights) => weights.flatMap(([action, weight]) => Array(weight).fill(action));

/** One that the player cannot do now is drawn again, so the rarer chances weigh more. */
const ACTIONS = weighted([
  [paste, 16],
  [pasteAgain, 4],
  [pasteInDm, 1],
  [boast, 3],
  [talk, 3],
  [edit, 9],
  [deletePaste, 4],
  [shareByCommand, 5],
  [deleteCard, 4],
  [playByCommand, 9],
  [playByButton, 4],
  [playByGuessing, 8],
  [playFromReminder, 8],
  [goBackToBoard, 8],
  [shareAgain, 4],
  [setZone, 4],
  [setLanguage, 3],
  [askForReminder, 4],
  [optOutOrIn, 3],
  [deleteEverything, 2],
  [haveVoided, 4],
  [beExcluded, 1],
  [beRestored, 6],
  [leave, 2],
  [comeBack, 10],
  [switchTracking, 6],
]);
const ACTIONS_WHILE_DOWN = [paste, paste, edit, deletePaste, deleteCard, talk];
const ODDS_OF_RESTART = 0.04;

export const ALL_ACTIONS = [...new Set(ACTIONS.map(({ name }) => name)), 'restart'];

/** Lets some time pass, and has someone do something. Gives the action's name and what happened. */
export async function takeStep(stage, dice) {
  const { model, world } = stage;
  const before = model.now;
  const passTime = () => {
    model.now += dice.pick(GAPS_IN_MINUTES) * MINUTE;
    world.clock.advance(model.now - world.clock.now());
    for (const server of model.servers) server.lookAt(model.now);
  };
  let step;
  if (model.servers.every(({ isTracking }) => isTracking) && dice.chance(ODDS_OF_RESTART)) {
    await world.restart(async () => {
      passTime();
      const { story } = await act({ ...stage, dice, whileDown: true }, ACTIONS_WHILE_DOWN);
      step = { action: 'restart', story: `While the bot is down, ${story}` };
    });
    model.remindSince(before);
  } else {
    passTime();
    await stage.settle();
    model.remindSince(before);
    step = await act({ ...stage, dice }, ACTIONS);
  }
  for (const server of model.servers) server.lookAt(model.now);
  await stage.settle();
  return step;
}

async function act(setting, actions) {
  const { dice, model } = setting;
  for (;;) {
    const [action, player] = [dice.pick(actions), dice.pick(model.players)];
    const joined = model.servers.filter(({ departed }) => !departed.has(player));
    // Most people mostly play in one server.
    const usual = joined[model.players.indexOf(player) < 3 ? 0 : joined.length - 1];
    const server = dice.chance(0.25) ? dice.pick(joined) : usual;
    const story = server && (await action({ ...setting, player, server }));
    if (story) return { action: action.name, story: `${player.name} ${story}` };
  }
}
