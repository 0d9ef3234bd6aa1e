import { DiscordAPIError, type RESTJSONErrorCodes } from 'discord.js';

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** Whether Discord said no, so that asking again at once is pointless. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError;
}

/** Undefined if Discord says no. Any other failure is still thrown. */
export async function unlessRefused<Body>(request: Promise<Body>): Promise<Body | undefined> {
  try {
    return await request;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** What is safe to log. The rest of an error can hold a token, an answer or someone's text. */
export function loggable(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { name: typeof error };
  const { name, message, code, status, stack } = error as Error &
    Record<'code' | 'status', unknown>;
  return { name, code, status, message, stack: isRefusal(error) ? undefined : stack };
}
