import {
  type APIButtonComponentWithCustomId,
  type APIEmbed,
  type BaseMessageOptions,
  ComponentType,
  type RequestData,
} from 'discord.js';

export interface Upload {
  /** Plain ASCII, or Discord rewrites it and an embed's link to it breaks. */
  readonly name: string;
  readonly alt: string;
  readonly data: Buffer;
}

/** The whole of a message. Showing a view replaces everything that the message held. */
export interface View {
  readonly content?: string;
  readonly embed?: APIEmbed;
  /** Goes in the embed, if there is one. */
  readonly file?: Upload;
  readonly buttons?: readonly APIButtonComponentWithCustomId[];
}

export const NO_PINGS = { parse: [] };
const MAX_ALT_LENGTH = 1024;

/** A new object each time: discord.js changes the options that it is given. */
export function messageOptions(view: View): BaseMessageOptions & { attachments: [] } {
  const { file } = view;
  const files = file ? [{ name: file.name, description: altOf(file), attachment: file.data }] : [];
  return { ...visibleParts(view), files, attachments: [] };
}

export function messageRequest(view: View, extra: object = {}): RequestData {
  const { file } = view;
  const attachments = file ? [{ id: '0', filename: file.name, description: altOf(file) }] : [];
  return {
    body: { ...visibleParts(view), attachments, allowed_mentions: NO_PINGS, ...extra },
    files: file && [{ name: file.name, data: file.data }],
  };
}

function visibleParts({ content = '', embed, file, buttons = [] }: View): BaseMessageOptions {
  return {
    content,
    embeds: embed ? [{ ...embed, image: file && { url: `attachment://${file.name}` } }] : [],
    components: buttons.length > 0 ? [{ type: ComponentType.ActionRow, components: buttons }] : [],
  };
}

function altOf({ alt }: Upload): string {
  // The second part drops half a surrogate pair that the cut may leave.
  return alt.length <= MAX_ALT_LENGTH
    ? alt
    : `${alt.slice(0, MAX_ALT_LENGTH - 1).replace(/\p{Surrogate}$/u, '')}…`;
}
