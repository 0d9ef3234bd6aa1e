import { extname } from 'node:path';
import { invalidField, Refusal } from './errors.ts';
import { MessageFlag } from './flags.ts';
import { pingsOf } from './messages.ts';
import {
  type Attachment,
  type Channel,
  MAX_FILE_BYTES,
  type Message,
  type Upload,
} from './model.ts';
import { type AllowedMentions, checkWhole, type MessageBody } from './rules/message.ts';
import type { World } from './world.ts';

/** The `files[n]` parts of a request, by n. */
export type Uploads = ReadonlyMap<string, Upload>;

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: Uploads;
  /** Who is pinged when the body does not say. */
  readonly defaultMentions: AllowedMentions;
}

const SCHEME = 'attachment://';
const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.gif': 'image/gif',
  '.txt': 'text/plain; charset=utf-8',
  '.csv': 'text/csv; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
};

export function newAttachment(world: World, upload: Upload, alt?: string): Attachment {
  if (upload.data.length > MAX_FILE_BYTES) throw new Refusal('tooLarge');
  const id = world.nextId();
  const name = upload.name.replaceAll(' ', '_').replace(/[^\w.-]/g, '') || 'unknown';
  return {
    id,
    name,
    alt,
    data: upload.data,
    size: upload.data.length,
    url: `${world.origin}/attachments/${id}/${name}`,
    contentType: CONTENT_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream',
  };
}

/** Lays what the bot sent over a blank or an earlier message. A field left out stays as it was. */
export function compose(world: World, channel: Channel, base: Message, draft: Draft): Message {
  const { body } = draft;
  const attachments = attachmentsAfter(world, base, draft);
  const content = body.content === undefined ? base.content : (body.content ?? '').trim();
  const repliedTo = base.interaction ? undefined : channel.messages.get(base.replyToId ?? '');
  const message: Message = {
    ...base,
    content,
    attachments,
    embeds:
      body.embeds === undefined ? base.embeds : withUrls(body.embeds ?? [], attachments, 'embeds'),
    components:
      body.components === undefined
        ? base.components
        : withUrls(body.components ?? [], attachments, 'components'),
    flags: base.flags | ((body.flags ?? 0) & ~MessageFlag.Ephemeral),
    pings:
      body.content === undefined && channel.messages.has(base.id)
        ? base.pings
        : pingsOf(content, body.allowed_mentions ?? draft.defaultMentions, repliedTo?.author),
    loading: undefined,
    editedAt: channel.messages.has(base.id) && !base.loading ? world.settings.now() : undefined,
  };
  checkWhole(message);
  return message;
}

function attachmentsAfter(world: World, base: Message, { body, uploads }: Draft): Attachment[] {
  const listed = body.attachments ?? [];
  for (const [index, { id }] of listed.entries()) {
    if (!uploads.has(id) && !base.attachments.some((old) => old.id === id)) {
      throw invalidField(['attachments', index], 'Attachment data not found');
    }
  }
  const kept = base.attachments.filter(
    (old) => body.attachments === undefined || listed.some(({ id }) => id === old.id),
  );
  const added = [...uploads].map(([index, { name, data }]) => {
    const details = listed.find(({ id }) => id === index);
    const upload = { name: details?.filename ?? name, data };
    const file = newAttachment(world, upload, details?.description ?? undefined);
    return world.settings.keepFiles ? file : { ...file, data: Buffer.alloc(0) };
  });
  return [...kept, ...added];
}

/** Replaces each `attachment://` address with that of the file. */
function withUrls<T>(parts: T[], files: readonly Attachment[], field: string): T[] {
  return JSON.parse(JSON.stringify(parts), (key, value: unknown) => {
    if (!key.endsWith('url') || typeof value !== 'string' || !value.startsWith(SCHEME)) {
      return value;
    }
    const file = files.findLast(({ name }) => SCHEME + name === value);
    if (!file) throw invalidField([field], `${value} is not among the attachments`);
    if (field === 'embeds' && !file.contentType.startsWith('image/')) {
      throw invalidField([field], `${value} is not a picture`);
    }
    return file.url;
  });
}
