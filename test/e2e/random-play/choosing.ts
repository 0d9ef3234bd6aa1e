import { dateOf } from './model/calendar.ts';
import { lineOf } from './model/games.ts';
import { buttonOf } from './reading.ts';
import { LANGUAGES } from './stage.ts';

// What players choose for themselves, and what managers decide about them.

const ZONES = ['Pacific/Auckland', 'Asia/Kolkata', 'Europe/Athens', 'America/Los_Angeles'];

export async function setZone({ dice, model, player, seatOf }) {
  const zone = dice.pick([...ZONES, undefined].filter((other) => other !== player.zone));
  await seatOf(player).command('settings', { timezone: zone ?? 'auto' });
  Object.assign(player, { zone, zoneSetAt: model.now });
  return `sets their zone to ${zone ?? 'automatic'}`;
}

export async function setLanguage({ dice, player, seatOf }) {
  player.language = dice.pick([...LANGUAGES, undefined]);
  await seatOf(player).command('settings', { language: player.language ?? 'auto' });
  return `sets their language to ${player.language ?? 'automatic'}`;
}

export async function askForReminder({ dice, player, seatOf, server }) {
  const seat = seatOf(player, server);
  const remindButton = (message) => buttonOf(message, (t) => t.reminders.remindButton);
  const recap = seat.messages().findLast(remindButton);
  if (!recap) return undefined;
  const hour = dice.pick([7, 12, 17, 20]);
  const { message } = await seat.click(recap, remindButton(recap));
  await seat.select(message, String(hour));
  player.reminder = { ...player.reminder, server, hour, language: player.language ?? 'en' };
  return `asks ${server.name} for a reminder at ${hour}:00`;
}

export async function optOutOrIn(turn) {
  const player = turn.model.players.find(({ isOptedOut }) => isOptedOut) ?? turn.player;
  if (player !== turn.player) return undefined;
  player.isOptedOut = !player.isOptedOut;
  await pressInPrivacy(turn, [player.isOptedOut ? 'optOutButton' : 'optInButton']);
  return player.isOptedOut ? 'opts out' : 'opts back in';
}

export async function deleteEverything(turn) {
  await pressInPrivacy(turn, ['deleteButton', 'confirmButton']);
  turn.model.forget(turn.player);
  return 'deletes their data';
}

/** Gives the message that the last button brings. */
export async function pressInPrivacy({ player, seatOf }, labels) {
  const seat = seatOf(player);
  let { message } = await seat.command('privacy');
  for (const label of labels) {
    ({ message } = await seat.click(
      message,
      buttonOf(message, (t) => t.privacy[label]),
    ));
  }
  return message;
}

export async function leave({ managerOf, placeOf, player, server, userOf, world }) {
  const isKnown = server.ledger.claims.some((claim) => claim.player === player);
  if (!isKnown || server.departed.size > 0) return undefined;
  world.discord.removeMember(placeOf(server).guild, userOf(player));
  server.departed.add(player);
  // Discord does not announce it, and an export is what looks everyone up.
  await managerOf(server).command('results export');
  return `leaves ${server.name}`;
}

export async function comeBack({ model, player, seatOf }) {
  const server = model.servers.find(({ departed }) => departed.has(player));
  if (!server) return undefined;
  await seatOf(player, server).command('wordle leaderboard');
  server.departed.delete(player);
  return `is back in ${server.name}, and asks for its table`;
}

export async function haveVoided({ dice, managerOf, player, server, userOf }) {
  const own = server.results().filter((result) => result.player === player);
  const result = dice.pick(own.sort((a, b) => a.day - b.day).slice(-4));
  if (!result) return undefined;
  const { game, day } = result;
  await managerOf(server).command('results void', {
    player: userOf(player),
    game,
    day: dateOf(day),
  });
  server.ledger.voided.push(result);
  return `has ${lineOf(result)} voided in ${server.name}`;
}

export async function beExcluded({ managerOf, player, server, userOf }) {
  if (server.ledger.excluded.size > 0) return undefined;
  await managerOf(server).command('results exclude', { player: userOf(player) });
  server.ledger.excluded.add(player);
  return `is excluded in ${server.name}`;
}

export async function beRestored({ managerOf, player, server, userOf }) {
  const { excluded, voided } = server.ledger;
  if (!excluded.has(player) && voided.every((slot) => slot.player !== player)) return undefined;
  await managerOf(server).command('results restore', { player: userOf(player) });
  server.ledger.restore(player);
  return `is restored in ${server.name}`;
}

/** Tracking is soon on again, so that most pastes count. */
export async function switchTracking({ dice, managerOf, server }) {
  if (server.isTracking && dice.chance(0.75)) return undefined;
  server.isTracking = !server.isTracking;
  await managerOf(server).command('setup', { tracking: server.isTracking });
  return `has tracking turned ${server.isTracking ? 'on' : 'off'} in ${server.name}`;
}
