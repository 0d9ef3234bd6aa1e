import { describe, expect, test } from 'vitest';
import { button, row, scene, times, x } from './scene.ts';

const select = (count) => ({
  type: 3,
  custom_id: 's',
  options: times(count, (i) => ({ label: 'o', value: `${i}` })),
});
const rows = (count) => times(count, (i) => row(button(i)));
const embed = (details) => ({ embeds: [details] });
const inRow = (...parts) => ({ components: [row(...parts)] });
const V2 = 1 << 15;

describe('a message', () => {
  test.each(
    [
      ['content', 2000, (n) => ({ content: x(n) })],
      ['nonce', 25, (n) => ({ content: 'a', nonce: x(n) })],
      ['embeds', 10, (n) => ({ embeds: times(n, () => ({ title: 'a' })) })],
      ['title', 256, (n) => embed({ title: x(n) })],
      ['description', 4096, (n) => embed({ description: x(n) })],
      ['fields', 25, (n) => embed({ fields: times(n, () => ({ name: 'a', value: 'b' })) })],
      ['field name', 256, (n) => embed({ fields: [{ name: x(n), value: 'b' }] })],
      ['field value', 1024, (n) => embed({ fields: [{ name: 'a', value: x(n) }] })],
      ['footer', 2048, (n) => embed({ footer: { text: x(n) } })],
      ['author', 256, (n) => embed({ author: { name: x(n) } })],
      [
        'embed total',
        6000,
        (n) => ({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] }),
      ],
      ['rows', 5, (n) => ({ components: rows(n) })],
      ['buttons', 5, (n) => inRow(...times(n, button))],
      ['button label', 80, (n) => inRow(button(1, { label: x(n) }))],
      ['custom id', 100, (n) => inRow(button(1, { custom_id: x(n) }))],
      ['select options', 25, (n) => inRow(select(n))],
      [
        'V2 components',
        40,
        (n) => ({ flags: V2, components: times(n, () => ({ type: 10, content: 'a' })) }),
      ],
      ['files', 10, () => ({}), (n) => times(n, () => ({ name: 'a.png' }))],
      [
        'alt text',
        1024,
        (n) => ({ attachments: [{ id: '0', description: x(n) }] }),
        () => [{ name: 'a.png' }],
      ],
    ].map(([name, limit, body, files]) => ({ name, limit, body, files })),
  )('is limited in $name to $limit', async ({ limit, body, files }) => {
    const { call, messages } = await scene();
    expect((await call('POST', messages, body(limit), files?.(limit))).status).toBe(200);
    expect((await call('POST', messages, body(limit + 1), files?.(limit + 1))).body.code).toBe(
      50035,
    );
  });

  test.each([
    ['empty message', { content: ' ' }],
    ['flag cannot be set', { content: 'a', flags: 64 }],
    ['mutually exclusive', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }],
    ['duplicated', { components: [row(button(1)), row(button(1))] }],
    ['only a url', inRow(button(1, { style: 5 }))],
    ['only a custom_id', inRow(button(1, { url: 'https://example.com' }))],
    ['alone in its row', inRow(select(1), button(1))],
    ['without Components V2', { components: [{ type: 10, content: 'a' }] }],
    ['no content or embeds', { flags: V2, content: 'a', components: rows(1) }],
    ['not among the attachments', embed({ image: { url: 'attachment://a.png' } })],
    ['data not found', { content: 'a', attachments: [{ id: '0' }] }],
    ['Unknown message', { content: 'a', message_reference: { message_id: '1' } }],
  ])('is refused with "%s"', async (reason, body) => {
    const { call, messages, discord, channel } = await scene();
    await call('POST', messages, body);
    expect(discord.refused).toMatchObject([
      { status: 400, error: expect.stringContaining(reason) },
    ]);
    expect(discord.messages(channel)).toEqual([]);
  });

  test('is refused with an error tree that mirrors the field', async () => {
    const { call, messages } = await scene();
    const { body } = await call('POST', messages, embed({ title: x(257) }));
    expect(body.errors.embeds[0].title._errors[0].message).toContain('256');
  });

  test('is refused with a file over 10 MiB', async () => {
    const { call, messages } = await scene();
    const file = { name: 'a.png', data: Buffer.alloc(10 * 2 ** 20 + 1) };
    expect(await call('POST', messages, {}, [file])).toMatchObject({
      status: 413,
      body: { code: 40005 },
    });
  });
});

describe('commands', () => {
  const command = (more = {}) => ({ name: 'play', description: 'd', ...more });
  const option = (name, more = {}) => ({ type: 3, name, description: 'd', ...more });
  const taking = (...options) => [command({ options })];
  const choices = (count) => times(count, () => ({ name: x(100), value: x(100) }));

  test.each([
    ['lower case', [command({ name: 'Play' })]],
    ['name is invalid', [command({ name: 'a b' })]],
    ['name is invalid', [command({ name: x(33) })]],
    ['lower case', [command({ name_localizations: { el: 'Λέξη' } })]],
    ['0.description', [command({ description: undefined })]],
    ['0.description', [command({ description: x(101) })]],
    ['Unknown locale', [command({ name_localizations: { 'nl-NL': 'spel' } })]],
    ['command names must be unique', [command(), command()]],
    ['Option names must be unique', taking(option('a'), option('a'))],
    [
      'Option names must be unique',
      taking(option('a'), option('b', { name_localizations: { nl: 'a' } })),
    ],
    ['Required options', taking(option('a'), option('b', { required: true }))],
    ['cannot be mixed', taking(option('a', { type: 1 }), option('b'))],
    ['nest only', taking(option('a', { type: 1, options: [option('b', { type: 1 })] }))],
    ['excludes choices', taking(option('a', { autocomplete: true, choices: choices(1) }))],
    ['0.choices', taking(option('a', { choices: choices(26) }))],
    ['0.options', taking(...times(26, (i) => option(`o${i}`)))],
    ['8000', taking(...times(2, (i) => option(`o${i}`, { choices: choices(20) })))],
    ['Maximum number', times(16, (i) => ({ type: 3, name: `Menu ${i}` }))],
  ])('are refused with "%s"', async (reason, list) => {
    const { call, commands, discord } = await scene();
    await call('PUT', commands, list);
    expect(discord.refused).toMatchObject([
      { code: 50035, error: expect.stringContaining(reason) },
    ]);
  });

  test('come back as Discord stores them, with translations only on request', async () => {
    const { call, commands } = await scene();
    const name_localizations = { el: 'λέξη' };
    await call('PUT', commands, [
      command({ name_localizations, options: [option('a', { required: false })] }),
    ]);
    const [plain] = (await call('GET', commands)).body;
    expect(plain.options).toEqual([option('a')]);
    expect(plain).not.toHaveProperty('name_localizations');
    const { body } = await call('GET', `${commands}?with_localizations=true`);
    expect(body).toMatchObject([{ type: 1, name_localizations, description_localizations: null }]);
  });
});
