import type { z } from 'zod';

const REFUSALS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  unavailable: [503, 0, '503: Service Unavailable'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownServer: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownRole: [404, 10011, 'Unknown Role'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownEmoji: [400, 10014, 'Unknown Emoji'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  quarantined: [403, 20026, 'Your bot has been flagged by our anti-spam system'],
  tooManyReactions: [400, 30010, 'Maximum number of reactions reached (20)'],
  openingDmsTooFast: [400, 40003, 'You are opening direct messages too fast'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAnswered: [400, 40060, 'Interaction has already been acknowledged.'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow-ups'],
  missingAccess: [403, 50001, 'Missing Access'],
  notTheAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  dmsRefused: [403, 50007, 'Cannot send messages to this user'],
  notATextChannel: [400, 50008, 'Cannot send messages in a non-text channel'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidRole: [400, 50028, 'Invalid Role'],
  invalidRecipient: [400, 50033, 'Invalid Recipient(s)'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  archivedThread: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  entryPointRemoved: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update",
  ],
  noMutualServer: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  twoFactorRequired: [403, 60003, 'Two factor is required for this operation'],
  reactionBlocked: [403, 90001, 'Reaction blocked'],
  replyNeedsHistory: [403, 160002, 'Cannot reply without permission to read message history'],
  lockedThread: [403, 160005, 'Thread is locked'],
} as const;

interface Problem {
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** An error answer of Discord's HTTP API. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly body: object;

  constructor(reason: keyof typeof REFUSALS, problems: readonly Problem[] = []) {
    const [status, code, message] = REFUSALS[reason];
    super([message, ...problems.map((p) => `${p.path.join('.')}: ${p.message}`)].join('; '));
    this.status = status;
    this.code = code;
    this.body = { code, message, errors: problems.length > 0 ? errorTree(problems) : undefined };
  }
}

export function invalidField(path: readonly PropertyKey[], message: string): Refusal {
  return new Refusal('invalidBody', [{ path, message }]);
}

export function parseOrRefuse<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input);
  if (!result.success) throw new Refusal('invalidBody', result.error.issues);
  return result.data;
}

/** Mirrors each field's path and ends in `_errors`. */
function errorTree(problems: readonly Problem[]): object {
  const here = problems.filter(({ path }) => path.length === 0);
  if (here.length > 0) {
    return { _errors: here.map(({ message }) => ({ code: 'BASE_TYPE_INVALID', message })) };
  }
  const fields = new Set(problems.map(({ path }) => path[0]));
  return Object.fromEntries(
    [...fields].map((field) => {
      const below = problems.filter(({ path }) => path[0] === field);
      return [field, errorTree(below.map((p) => ({ ...p, path: p.path.slice(1) })))];
    }),
  );
}
