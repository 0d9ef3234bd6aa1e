import { DefaultRestOptions, DefaultUserAgent } from 'discord.js';

const TIMEOUT_MS = 10_000;

/** The bytes of an attachment or avatar, or why not. A stated size is checked before the real one. */
export async function download(
  { url, size = 0 }: { readonly url: string; readonly size?: number },
  maxBytes: number,
): Promise<Uint8Array | 'too-large' | 'unavailable'> {
  if (size > maxBytes) return 'too-large';
  const connection = new AbortController();
  const timer = setTimeout(() => connection.abort(), TIMEOUT_MS);
  try {
    // discord.js's HTTP client is loaded already, and follows no redirect away from Discord's CDN.
    const response = await DefaultRestOptions.makeRequest(url, {
      headers: { 'User-Agent': DefaultUserAgent },
      signal: connection.signal,
    });
    if (!response.ok || !response.body) {
      // A body that is left unread would keep its connection.
      connection.abort();
      return 'unavailable';
    }
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of response.body) {
      length += chunk.length;
      if (length > maxBytes) return 'too-large';
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch {
    return 'unavailable';
  } finally {
    clearTimeout(timer);
  }
}
