import { expect, test } from 'vitest';
import { button, row, scene, times, x } from './scene.ts';

const reply = (data = { content: 'a' }) => ({ type: 4, data });
const field = (id, more = {}) => ({
  type: 18,
  label: 'L',
  component: { type: 4, style: 1, custom_id: `${id}`, ...more },
});
const form = (components, title = 'T') => ({
  type: 9,
  data: { custom_id: 'f', title, components },
});

async function withCommands(options) {
  const s = await scene(options);
  const size = { type: 4, name: 'size', description: 'd', max_value: 9, autocomplete: true };
  await s.call('PUT', s.commands, [
    { name: 'play', description: 'd', integration_types: [0, 1], options: [size] },
    { name: 'setup', description: 'd', default_member_permissions: '32' },
  ]);
  const bot = await s.connect();
  await bot.next('READY');
  async function receive(answer = s.ann.command('play')) {
    const { id, token } = (await bot.next('INTERACTION_CREATE')).d;
    const hook = `/webhooks/${s.discord.bot.id}/${token}`;
    return {
      answer,
      respond: (body) => s.call('POST', `/interactions/${id}/${token}/callback`, body),
      followUp: (body = { content: 'more' }) => s.call('POST', hook, body),
      edit: (body = { content: 'new' }) => s.call('PATCH', `${hook}/messages/%40original`, body),
    };
  }
  return { ...s, receive };
}

test.each([
  ['does not suit', { type: 7, data: { content: 'a' } }],
  ['does not suit', { type: 6 }],
  ['does not suit', { type: 8, data: { choices: [] } }],
  ['data.title', form([field(1)], x(46))],
  ['data.components', form(times(6, field))],
  ['duplicated', form([field(1), field(1)])],
  ['above max_length', form([field(1, { min_length: 5, max_length: 4 })])],
  ['empty message', reply({})],
])('a first response to a command is refused with "%s"', async (reason, body) => {
  const { receive, discord } = await withCommands();
  await (await receive()).respond(body);
  expect(discord.refused).toMatchObject([{ status: 400, error: expect.stringContaining(reason) }]);
});

test('a token takes one first response within 3 s, and then lives for 15 minutes', async () => {
  const { receive, clock, discord } = await withCommands();
  const [early, late] = [await receive(), await receive()];
  await early.edit();
  clock.now += 3000;
  expect((await early.respond(reply())).status).toBe(204);
  await early.respond(reply());
  clock.now += 1;
  await late.respond(reply());
  expect((await early.edit()).status).toBe(200);
  clock.now += 15 * 60_000;
  await early.edit();
  expect(discord.refused.map(({ code }) => code)).toEqual([10015, 40060, 10062, 50027]);
});

test('silence rejects the answer and kills the token', async () => {
  const { receive } = await withCommands({ acknowledgeWithinMs: 10 });
  const { answer, respond } = await receive();
  await expect(answer).rejects.toThrow('/play was not acknowledged within 10 ms');
  expect((await respond(reply())).body.code).toBe(10062);
});

test('a defer settles who sees the reply, and a follow-up fills it', async () => {
  const { receive, discord, channel, ann, call, messages } = await withCommands();
  const { respond, followUp, answer } = await receive();
  await respond({ type: 5, data: { flags: 64 } });
  await followUp();
  const { message } = await answer;
  expect(ann.messages()).toMatchObject([{ id: message.id, content: 'more' }]);
  expect(discord.as(discord.addUser('Bo'), channel).messages()).toEqual([]);
  expect((await call('PATCH', `${messages}/${message.id}`, { content: 'b' })).body.code).toBe(
    10008,
  );
});

test('a form cannot answer a form', async () => {
  const { receive, ann } = await withCommands();
  const { respond, answer } = await receive();
  await respond(form([field(1, { max_length: 2 })]));
  await expect(ann.submit(await answer, { L: 'abc' })).rejects.toThrow('1 to 2 characters');
  const submitted = await receive(ann.submit(await answer, { L: 'ab' }));
  expect((await submitted.respond(form([field(1)]))).body.code).toBe(50035);
});

test.each([
  [25, 1, 204],
  [26, 1, 400],
  [1, 'text', 400],
])('%i suggestions of %j for an integer give %i', async (count, value, status) => {
  const { receive, ann } = await withCommands();
  const { respond } = await receive(ann.autocomplete('play', 'size', ''));
  const choices = times(count, () => ({ name: 'n', value }));
  expect((await respond({ type: 8, data: { choices } })).status).toBe(status);
});

test('a user install allows five follow-ups and no channel sends', async () => {
  const { receive, discord, server, call, messages, ann } = await withCommands();
  discord.removeBot(server);
  discord.addMember(server, ann.user, { role: 'guest' });
  const { respond, followUp, answer } = await receive();
  await respond(reply());
  await Promise.all(times(6, () => followUp()));
  await call('POST', messages, { content: 'a' });
  expect(discord.refused.map(({ code }) => code)).toEqual([40094, 50001]);
  expect((await answer).message.onlyFor).toBe(ann.user.id);
});

test.each([
  ['not registered', (ann) => ann.command('nope')],
  ['not offered to Ann', (ann) => ann.command('setup')],
  ['no option "colour"', (ann) => ann.command('play', { colour: 1 })],
  ['does not take this value', (ann) => ann.command('play', { size: 10 })],
  ['does not take this value', (ann) => ann.command('play', { size: '1' })],
  ['is disabled', (ann, message) => ann.click(message, 'B1')],
  ['no button "B2"', (ann, message) => ann.click(message, 'B2')],
  ['sees no message', (ann) => ann.click({ id: '1' }, 'B1')],
])('a user is stopped with "%s"', async (reason, act) => {
  const { ann, call, messages } = await withCommands();
  const { body } = await call('POST', messages, {
    components: [row(button(1, { disabled: true }))],
  });
  await expect(act(ann, body)).rejects.toThrow(reason);
});
