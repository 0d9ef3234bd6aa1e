type Attributes = Readonly<Record<string, string | number | undefined>>;

export function escapeXml(text: string): string {
  return text.replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** One SVG element. Attributes are escaped, and left out if undefined; `content` is markup. */
export function element(name: string, attributes: Attributes, content = ''): string {
  let tag = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    tag += ` ${key}="${typeof value === 'number' ? Math.round(value * 100) / 100 : escapeXml(value)}"`;
  }
  return content ? `${tag}>${content}</${name}>` : `${tag}/>`;
}

export function svgDocument(width: number, height: number, content: string): string {
  return element('svg', { xmlns: 'http://www.w3.org/2000/svg', width, height }, content);
}
