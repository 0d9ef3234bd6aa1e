import { expect, test } from 'vitest';
import { scene } from './scene.ts';

async function withRole(details = {}) {
  const s = await scene();
  s.discord.grantBot(s.server, ['ManageRoles']);
  const role = s.discord.addRole(s.server, 'Champion', details);
  const change = (method, id = role.id) =>
    s.call(method, `/guilds/${s.server.id}/members/${s.ann.user.id}/roles/${id}`);
  return { ...s, role, change, holders: () => s.discord.holdersOf(s.server, role) };
}

test("a role below the bot's is given and taken, twice over and also above the bot", async () => {
  const { discord, server, ann, change, holders } = await withRole({ above: 'member' });
  discord.addMember(server, ann.user, { role: 'admin' });
  for (const [method, expected] of [
    ['PUT', [ann.user]],
    ['PUT', [ann.user]],
    ['DELETE', []],
    ['DELETE', []],
  ]) {
    expect((await change(method)).status).toBe(204);
    expect(holders()).toEqual(expected);
  }
});

test.each([
  ['without Manage Roles', {}, (s) => s.discord.grantBot(s.server, []), 50_013],
  ["above the bot's", { above: 'bot' }, () => {}, 50_013],
  ['that is managed', { managed: true }, () => {}, 50_013],
  ['that is deleted', {}, (s) => s.discord.deleteRole(s.server, s.role), 10_011],
  ['for someone who left', {}, (s) => s.discord.removeMember(s.server, s.ann.user), 10_007],
  ['under two-factor', {}, (s) => Object.assign(s.server, { demandsTwoFactor: true }), 60_003],
])('a role %s is refused', async (_, details, prepare, code) => {
  const s = await withRole(details);
  prepare(s);
  for (const method of ['PUT', 'DELETE']) expect((await s.change(method)).body.code).toBe(code);
  expect(s.holders()).toEqual([]);
});

test('@everyone cannot be given', async () => {
  const { server, change } = await withRole();
  expect((await change('PUT', server.id)).body.code).toBe(50_028);
});
