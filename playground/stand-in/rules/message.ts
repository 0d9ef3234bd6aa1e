import { z } from 'zod';
import { invalidField, Refusal } from '../errors.ts';
import { MessageFlag } from '../flags.ts';
import { allParts, type Component, ComponentType, messageComponents } from './components.ts';
import { allDifferent, snowflake, text, totalLength } from './shared.ts';

const link = z.url({ protocol: /^https?$/ }).max(2048);
const pictureUrl = z.url({ protocol: /^(https?|attachment)$/ }).max(2048);
const required = (max: number): z.ZodString =>
  text(1, max).refine((value) => value.trim() !== '', 'This field is required');

const picture = z.object({ url: pictureUrl, description: text(0, 4096).nullish() });

const embed = z.object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: link.nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  footer: z.object({ text: text(0, 2048), icon_url: pictureUrl.nullish() }).nullish(),
  author: z
    .object({ name: text(0, 256), url: link.nullish(), icon_url: pictureUrl.nullish() })
    .nullish(),
  image: picture.nullish(),
  thumbnail: picture.nullish(),
  fields: z
    .array(z.object({ name: required(256), value: required(1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

function lengthOf(embeds: readonly Embed[]): number {
  return totalLength(
    embeds.flatMap(({ title, description, footer, author, fields }) => [
      title,
      description,
      footer?.text,
      author?.name,
      ...(fields ?? []).flatMap(({ name, value }) => [name, value]),
    ]),
  );
}

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).nullish(),
    roles: z.array(snowflake).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (allowed) => !allowed.parse?.some((kind) => kind !== 'everyone' && allowed[kind]?.length),
    'parse is mutually exclusive with an id list of the same kind',
  );

export type AllowedMentions = z.infer<typeof allowedMentions>;

function flagsWithin(allowed: number): z.ZodOptional<z.ZodNullable<z.ZodInt>> {
  return z
    .int()
    .refine((flags) => (flags & ~allowed) === 0, 'This flag cannot be set here')
    .nullish();
}

const CHANNEL_FLAGS = MessageFlag.SuppressEmbeds | MessageFlag.Silent | MessageFlag.ComponentsV2;

export const messageBody = z.object({
  content: text(0, 2000).nullish(),
  embeds: z
    .array(embed.refine((e) => lengthOf([e]) > 0 || e.image || e.thumbnail, 'The embed is empty'))
    .max(10)
    .refine((embeds) => lengthOf(embeds) <= 6000, 'Embed size exceeds maximum size of 6000')
    .nullish(),
  components: messageComponents.nullish(),
  attachments: z
    .array(
      z.object({
        id: z.union([snowflake, z.int().transform(String)]),
        filename: text(1, 1024).nullish(),
        description: text(0, 1024).nullish(),
      }),
    )
    .max(10)
    .refine((list) => allDifferent(list.map(({ id }) => id)), 'Attachment ids must be unique')
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: flagsWithin(CHANNEL_FLAGS | MessageFlag.Ephemeral),
});

export type MessageBody = z.infer<typeof messageBody>;

export const channelMessageBody = messageBody.extend({
  flags: flagsWithin(CHANNEL_FLAGS),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z
    .object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() })
    .nullish(),
});

interface Whole {
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Component[];
  readonly attachments: readonly unknown[];
  readonly flags: number;
}

/** The rules that hold for a message as a whole, so for an edit only once it is merged in. */
export function checkWhole({ content, embeds, components, attachments, flags }: Whole): void {
  if (!content && embeds.length + components.length + attachments.length === 0) {
    throw new Refusal('emptyMessage');
  }
  if (attachments.length > 10) throw invalidField(['attachments'], 'Must be 10 or fewer');
  if (flags & MessageFlag.ComponentsV2) {
    if (content || embeds.length > 0) {
      throw invalidField(['flags'], 'Components V2 allows no content or embeds');
    }
    if (totalLength(allParts(components).map((p) => ('content' in p ? p.content : ''))) > 4000) {
      throw invalidField(['components'], 'Displayable text exceeds maximum size of 4000');
    }
  } else if (components.some(({ type }) => type !== ComponentType.Row)) {
    throw invalidField(['components'], 'Only action rows are allowed without Components V2');
  } else if (components.length > 5) {
    throw invalidField(['components'], 'Must be 5 or fewer rows');
  }
}
