import type { Block, Inline } from '../protocol.ts';
import type { Attachment, Channel, Message } from '../stand-in/model.ts';
import { type allParts, ComponentType } from '../stand-in/rules/components.ts';
import type { Embed } from '../stand-in/rules/message.ts';
import { labelOf, selectField } from './fields.ts';
import { type NameOf, readMarkdown } from './markdown.ts';

type Part = ReturnType<typeof allParts>[number];
type Look<Kind> = Extract<Block, { kind: Kind; look: string }>['look'];
type Maybe<T> = T | null | undefined;

/** The text, files, embeds and components of a message, from top to bottom. */
export function blocksOf(message: Message, here: Channel, nameOf: NameOf): Block[] {
  const { content, attachments, embeds, components } = message;
  const loose = new Set(attachments);

  function markdown(look: Look<'text'>, source: Maybe<string>): Block[] {
    return source ? text(look, readMarkdown(source, nameOf)) : [];
  }

  /** The page loads nothing from the network, so media from elsewhere becomes a link. */
  function media(url: Maybe<string>, isSmall = false, alt?: Maybe<string>): Block[] {
    if (!url) return [];
    const file = attachments.find((attachment) => attachment.url === url);
    if (!file) return markdown('small', url);
    loose.delete(file);
    return [fileBlock(file, isSmall, alt ?? file.alt)];
  }

  function embedBlock(embed: Embed): Block {
    const fields = (embed.fields ?? []).map(({ name, value, inline }) =>
      group(inline ? 'inline-field' : 'stack', [
        ...markdown('label', name),
        ...markdown('body', value),
      ]),
    );
    const title = readMarkdown(embed.title ?? '', nameOf);
    const words = group('stack', [
      ...text('label', embed.author ? [embed.author.name] : []),
      ...text('title', embed.url ? [{ kind: 'link', url: embed.url, children: title }] : title),
      ...markdown('body', embed.description),
      ...(fields.length > 0 ? [group('fields', fields)] : []),
    ]);
    return group(
      'embed',
      [
        group('section', [
          words,
          ...media(embed.thumbnail?.url, true, embed.thumbnail?.description),
        ]),
        ...media(embed.image?.url, false, embed.image?.description),
        ...text('small', footerOf(embed)),
      ],
      embed.color,
    );
  }

  function partBlocks(part: Part): Block | Block[] {
    switch (part.type) {
      case ComponentType.Row:
        return group('row', part.components.flatMap(partBlocks));
      case ComponentType.Container:
        return group('embed', part.components.flatMap(partBlocks), part.accent_color);
      case ComponentType.Section: {
        const words = group('stack', part.components.flatMap(partBlocks));
        return group('section', [words, partBlocks(part.accessory)].flat());
      }
      case ComponentType.TextDisplay:
        return markdown('body', part.content);
      case ComponentType.Thumbnail:
        return media(part.media.url, true, part.description);
      case ComponentType.Gallery:
        return part.items.flatMap((item) => media(item.media.url, false, item.description));
      case ComponentType.File:
        return media(part.file.url);
      case ComponentType.Separator:
        return { kind: 'separator' };
      case ComponentType.StringSelect:
      case ComponentType.UserSelect:
      case ComponentType.RoleSelect:
      case ComponentType.ChannelSelect:
        return { kind: 'select', field: selectField(part, here), isDisabled: !!part.disabled };
      case ComponentType.Button: {
        const { custom_id: id, url, style, disabled } = part;
        return id
          ? { kind: 'button', id, label: labelOf(part), style, isDisabled: !!disabled }
          : { kind: 'link', url: url ?? '', label: labelOf(part) };
      }
    }
  }

  const below = [...embeds.map(embedBlock), ...components.flatMap(partBlocks)];
  const files = [...loose].map((file) => fileBlock(file, false, file.alt));
  return [...markdown('body', content), ...tiled(files), ...below];
}

/** Discord crops several pictures outside embeds into tiles. */
function tiled(files: Block[]): Block[] {
  const pictures = files.filter(({ kind }) => kind === 'picture');
  if (pictures.length < 2) return files;
  return [group('mosaic', pictures), ...files.filter(({ kind }) => kind !== 'picture')];
}

function text(look: Look<'text'>, inlines: Inline[]): Block[] {
  return inlines.length > 0 ? [{ kind: 'text', look, text: inlines }] : [];
}

function group(look: Look<'group'>, blocks: Block[], colour?: Maybe<number>): Block {
  return { kind: 'group', look, blocks, colour: colour ?? undefined };
}

function footerOf({ footer, timestamp }: Embed): Inline[] {
  const words = footer ? [footer.text] : [];
  if (!timestamp) return words;
  const time: Inline = { kind: 'time', at: Date.parse(timestamp), format: 'f' };
  return [...words.map((line) => `${line} • `), time];
}

function fileBlock(file: Attachment, isSmall: boolean, alt: string | undefined): Block {
  const { name, size } = file;
  const path = new URL(file.url).pathname;
  return file.contentType.startsWith('image/')
    ? { kind: 'picture', path, alt: alt ?? name, isSmall }
    : { kind: 'file', path, name, size };
}
