import { REOPEN, reopenDraft } from '../kit/drafts.ts';
import type { Feature } from '../kit/feature.ts';
import { onButton } from '../kit/handlers.ts';

/** Reopens a refused form, of any feature, with what was typed into it. */
export const drafts: Feature = { handlers: [onButton(REOPEN, { run: reopenDraft })] };
