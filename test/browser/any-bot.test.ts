import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { Resvg } from '@resvg/resvg-js';
import { Client, GatewayIntentBits, MessageFlags } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../playground/index.ts';
import { startStandIn } from '../../playground/stand-in/index.ts';
import { PHONE } from './driver.ts';
import { textOf, useChromium } from './tab.ts';

// The page knows no game, so here it serves a bot that uses what Wordhall does not.

const open = useChromium();

const option = (type, name, more = {}) => ({ type, name, description: `The ${name}`, ...more });
const teas = ['green', 'black', 'mint'].map((value) => ({ label: value.toUpperCase(), value }));
const select = (custom_id, more = {}) => ({ type: 3, custom_id, options: teas, ...more });
const row = (...components) => ({ type: 1, components });

const ORDER = {
  name: 'order',
  description: 'Order tea',
  description_localizations: { nl: 'Bestel thee' },
  options: [
    option(3, 'tea', { autocomplete: true }),
    option(3, 'cup', { choices: [{ name: 'Large', value: 'l' }] }),
    option(4, 'lumps'),
    option(10, 'litres'),
    option(5, 'milk'),
    option(6, 'guest'),
    option(7, 'room'),
  ],
};

async function openWithBot(answer, viewport?) {
  const discord = await startStandIn();
  const playground = await startPlayground({ discord, port: 0, tryFirst: [] });
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: discord.apiUrl } });
  onTestFinished(async () => {
    await client.destroy();
    await playground.close();
    await discord.close();
  });
  client.on('interactionCreate', answer);
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  await client.application.commands.set([ORDER]);
  return { ...(await open(playground.url, { colorScheme: 'dark', viewport })), client };
}

test('sends each type of option as its type', async () => {
  let received;
  const { page, box, button, messages } = await openWithBot((interaction) => {
    if (interaction.isAutocomplete()) {
      const found = teas.filter(({ value }) => value.includes(interaction.options.getFocused()));
      return interaction.respond(found.map(({ label, value }) => ({ name: label, value })));
    }
    received = interaction.options.data.map((o) => o.user?.username ?? o.channel?.name ?? o.value);
    return interaction.reply('Coming');
  });
  await box.fill('/order');
  await box.press('Tab');
  await page.getByRole('combobox', { name: 'tea' }).fill('n');
  await textOf(page.getByRole('listbox')).toMatch(/^GREEN\s+MINT\s*$/);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.getByLabel('lumps').fill('2');
  await page.getByLabel('litres').fill('0.5');
  const picks = { cup: 'Large', milk: 'False', guest: '@Heron', room: '#games' };
  for (const [name, label] of Object.entries(picks)) {
    await page.getByRole('combobox', { name }).selectOption({ label });
  }
  await button('Send').click();
  await textOf(messages).toContain('Coming');
  expect(received).toEqual(['mint', 'l', 2, 0.5, false, 'heron', 'games']);
});

test('works selects, a form with a select, and a file in a container', async () => {
  const { page, send, button, dialog, messages, fillForm } = await openWithBot((interaction) => {
    if (interaction.isCommand()) {
      const components = [row(select('one')), row(select('some', { max_values: 2 }))];
      return interaction.reply({ components });
    }
    if (interaction.customId === 'one') return interaction.update(`One ${interaction.values}`);
    if (interaction.customId === 'some') {
      const note = { type: 4, custom_id: 'note', style: 2 };
      return interaction.showModal({
        custom_id: 'form',
        title: interaction.values.join(' and '),
        components: [
          { type: 18, label: 'Note', component: note },
          { type: 18, label: 'Next', component: select('next') },
        ],
      });
    }
    const { fields } = interaction;
    const bill = `${fields.getTextInputValue('note')} ${fields.getStringSelectValues('next')}`;
    const file = { type: 13, file: { url: 'attachment://bill.txt' } };
    return interaction.reply({
      flags: MessageFlags.IsComponentsV2,
      files: [{ name: 'bill.txt', attachment: Buffer.from(bill) }],
      components: [{ type: 17, components: [{ type: 10, content: '||Pay||' }, file] }],
    });
  });
  await send('/order');
  await messages.getByRole('combobox').selectOption('BLACK');
  await textOf(messages).toMatch(/\(edited\).*One black/s);
  await messages.getByRole('listbox').selectOption(['GREEN', 'MINT']);
  await button('Submit').click();
  await textOf(dialog).toContain('green and mint');
  await dialog.getByLabel('Next').selectOption('MINT');
  await fillForm('Hot');

  await button('Show spoiler').waitFor();
  expect(await messages.last().innerText()).not.toContain('Pay');
  await button('Show spoiler').click();
  await textOf(messages.last()).toContain('Pay');
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'bill.txt' }).click();
  expect(await readFile(await (await downloading).path(), 'utf8')).toBe('Hot mint');
});

test('a player edits and deletes only their own messages', async () => {
  const { page, box, send, button, dialog, messages, useMenu, playAs } = await openWithBot(
    () => {},
  );
  await send('frist');
  await useMenu(messages, 'Edit');
  await expect.poll(() => box.inputValue()).toBe('frist');
  await send('first');
  await textOf(messages).toMatch(/\(edited\).*first/s);

  await playAs('Heron');
  await button('Message menu').click();
  expect(await dialog.getByRole('button').allInnerTexts()).toEqual(['Reply', 'Cancel']);
  await page.keyboard.press('Escape');
  await playAs('Otter');
  await useMenu(messages, 'Delete');
  await expect.poll(() => messages.count()).toBe(0);
});

test('a bot that stays silent is reported, and the line is given back', async () => {
  const { page, box, send } = await openWithBot(() => {});
  await send('/order lumps:2');
  await textOf(page.getByRole('alert')).toContain('not acknowledged within 3000 ms');
  await expect.poll(() => box.inputValue()).toBe('/order lumps:2');
});

test('the language reaches the page, the picker and the bot, and the theme switches', async () => {
  const { page, box, button, messages, client } = await openWithBot((interaction) =>
    interaction.reply(`${interaction.locale} ${interaction.guildLocale}`),
  );
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await background()).toBe('rgb(49, 51, 56)');
  await button('Light theme').click();
  await expect.poll(background).toBe('rgb(255, 255, 255)');

  await page.getByLabel('Language').selectOption('Nederlands');
  await box.fill('/order');
  await textOf(page.getByRole('listbox', { name: 'Opdrachten' })).toContain('Bestel thee');
  await box.press('Enter');
  await textOf(messages).toContain('nl nl');
  expect(client.guilds.cache.first().preferredLocale).toBe('nl');
});

const picture = (name, width, height) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="teal"/></svg>`;
  const attachment = new Resvg(svg, { font: { loadSystemFonts: false } }).render().asPng();
  return { name: `${name}.png`, attachment };
};
const embedOf = (name) => ({
  image: { url: `attachment://${name}.png`, description: `A ${name}` },
});

test('on a phone, tall pictures push the top of a message out of view', async () => {
  const chat = await openWithBot(
    (interaction) =>
      interaction.reply({
        content: 'Your order',
        embeds: [embedOf('pot'), { ...embedOf('cup'), description: 'Still hot' }],
        files: [picture('pot', 600, 900), picture('cup', 600, 300)],
        components: [
          row(select('more')),
          row(
            { type: 2, style: 1, label: 'Pay', custom_id: 'pay' },
            { type: 2, style: 5, label: 'Menu', url: 'https://example.org/' },
          ),
        ],
      }),
    PHONE,
  );
  await chat.send('/order');
  const link = chat.page.getByRole('link', { name: 'Menu' });
  for (const shown of ['Still hot', chat.picture('A cup'), chat.button('Pay'), link]) {
    expect(await chat.isInView(shown), String(shown)).toBe(true);
  }
  expect(await chat.isInView(chat.picture('A pot'))).toBe(false);
  expect(await chat.isInView('Your order')).toBe(false);
  expect((await chat.picture('A cup').boundingBox()).width).toBe(286);

  await chat.button('Message menu').dispatchEvent('click');
  await chat.dialog.waitFor();
  expect(await chat.isInView(chat.button('Pay'))).toBe(false);
});

test('a form offers the channels of the server', async () => {
  const { send, dialog, messages, fillForm } = await openWithBot((interaction) => {
    if (interaction.isModalSubmit()) {
      return interaction.reply(`In ${interaction.fields.getSelectedChannels('room').first()}`);
    }
    const component = { type: 8, custom_id: 'room', channel_types: [0] };
    const components = [{ type: 18, label: 'Room', component }];
    return interaction.showModal({ custom_id: 'where', title: 'Where', components });
  }, PHONE);
  await send('/order');
  await dialog.getByLabel('Room').selectOption('#games');
  await fillForm();
  await textOf(messages).toContain('In #games');
});

test('a user select lists the members, and a role that is given shows by the name', async () => {
  const { page, box } = await openWithBot(async (interaction) => {
    if (interaction.isChatInputCommand()) {
      return interaction.reply({ components: [row({ type: 5, custom_id: 'who' })] });
    }
    const role = interaction.guild.roles.cache.find(({ name }) => name === 'Champion');
    await interaction.members.first().roles.add(role);
    return interaction.update({ content: `${role} is given`, components: [] });
  });
  await box.fill('/order lumps:1');
  await box.press('Enter');
  await page.locator('select[name=who]').selectOption({ label: '@Heron' });
  await page.getByText('@Champion').waitFor();
  expect(await page.getByRole('button', { name: /Heron/ }).textContent()).toContain('Champion');
});
