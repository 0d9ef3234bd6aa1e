import {
  type APIMessage,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  makeURLSearchParams,
  type REST,
  type RequestData,
  Routes,
} from 'discord.js';
import { score } from '../../core/wordle/scoring.ts';
import { messageRequest } from '../../discord/view.ts';
import type { Checks, Finding } from './finding.ts';

const CHECK_MARK = '✅';
const [FIRST_GUESS, WORD] = ['CHECK', 'WORKS'];
const READING = 'Read Message History, and Connect in a voice channel';

/** Does in a channel what a game does, and leaves nothing behind. */
export function channelChecks(rest: REST, channelId: string): Checks {
  let messageId: string | undefined;
  const withMessage =
    (needs: string, step: (id: string) => Promise<string>) => (): Promise<Finding> =>
      messageId
        ? attempt(needs, step(messageId))
        : Promise.resolve({ verdict: 'skip', text: 'This needs a posted message.' });

  async function post(): Promise<string> {
    const request = await sample([FIRST_GUESS]);
    const posted = (await rest.post(Routes.channelMessages(channelId), request)) as APIMessage;
    messageId = posted.id;
    checkPicture(posted);
    return 'A picture was posted.';
  }

  async function edit(id: string): Promise<string> {
    const request = await sample([FIRST_GUESS, WORD]);
    checkPicture((await rest.patch(Routes.channelMessage(channelId, id), request)) as APIMessage);
    return 'Its picture was replaced.';
  }

  async function react(id: string): Promise<string> {
    await rest.put(Routes.channelMessageOwnReaction(channelId, id, encodeURIComponent(CHECK_MARK)));
    return `It got a ${CHECK_MARK}.`;
  }

  async function readBack(id: string): Promise<string> {
    const query = makeURLSearchParams({ around: id, limit: 3 });
    const page = (await rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
    if (page.some((message) => message.id === id)) return "It is in the channel's history.";
    throw new Error(`The channel's history does not show it. The bot needs ${READING}.`);
  }

  async function remove(id: string): Promise<string> {
    await rest.delete(Routes.channelMessage(channelId, id));
    return 'It was deleted.';
  }

  return {
    post: () =>
      attempt('View Channel, Send Messages (in Threads), Embed Links and Attach Files', post()),
    edit: withMessage('Embed Links and Attach Files', edit),
    react: withMessage('Add Reactions and Read Message History', react),
    history: withMessage(READING, readBack),
    delete: withMessage('View Channel', remove),
  };
}

async function attempt(needs: string, step: Promise<string>): Promise<Finding> {
  try {
    return { verdict: 'ok', text: await step };
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    const text = `Discord answered "${error.message}" (${error.code}). ${adviceOn(error, needs)}`;
    return { verdict: 'FAIL', text: text.trim() };
  }
}

function adviceOn({ code }: DiscordAPIError, needs: string): string {
  switch (code) {
    case Code.UnknownChannel:
      return 'Turn on Developer Mode in Discord, and use Copy Channel ID on the channel.';
    case Code.MissingAccess:
    case Code.MissingPermissions:
      return `The bot has to be in that server, and needs ${needs}.`;
    case Code.UnknownMessage:
      return 'Something has deleted the message, perhaps a moderation bot.';
    default:
      return '';
  }
}

/** Drawing loads native code, which may be the very thing that is broken. */
async function sample(guesses: readonly string[]): Promise<RequestData> {
  const { DEFAULT_SIZE, drawGrid } = await import('../../render/grid.ts');
  const rows = guesses.map((guess) => score(WORD, guess));
  const data = drawGrid(rows, { letters: true, colours: 'normal', size: DEFAULT_SIZE, spacing: 8 });
  return messageRequest({
    embed: { description: 'Wordhall is checking this channel. This message goes in a moment.' },
    file: { name: 'check.png', alt: `A grid with ${guesses.join(' and ')}`, data },
  });
}

function checkPicture({ embeds }: APIMessage): void {
  if (!embeds[0]?.image?.url.startsWith('http')) {
    throw new Error('Discord took the message but shows no picture. The bot needs Embed Links.');
  }
}
