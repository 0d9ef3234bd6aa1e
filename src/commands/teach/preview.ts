import { bold } from 'discord.js';
import { puzzleNumber } from '../../core/dailies/index.ts';
import { type Candidate, tryOut } from '../../core/teaching/index.ts';
import { button, select } from '../../discord/controls.ts';
import { shortened } from '../../discord/markdown.ts';
import type { View } from '../../discord/view.ts';
import type { Messages } from '../../i18n/messages.ts';
import { puzzleLabel, scoreFigure } from '../../i18n/scores.ts';
import type { Context } from '../kit/context.ts';
import type { Said } from '../kit/untracked-games.ts';
import { ACCENT, nameInText } from '../views/presentation.ts';
import type { Draft } from './draft.ts';
import { ASK_NAME, CHOOSE_SCORE, SAVE, TURN_AROUND } from './ids.ts';

/** Discord's limit for a choice is 100. */
const LONGEST_LABEL = 95;

export function previewOf({ catalogues, server, t }: Context, draft: Draft): View {
  const { id: draftId, paste, others, proposal, candidate, lowerWins } = draft;
  const { name, gameId, candidates, similar } = proposal;
  const words = t.teach;
  const { read } = tryOut(catalogues.of(server.guildId).own, proposal, candidate, lowerWins);
  const lineOf = (said: Said): string => {
    const result = read(said);
    const who = nameInText(t, said.person);
    return result
      ? `${bold(scoreFigure(t, result))} · ${who} · ${puzzleNumber(result) === null ? '' : '#'}${puzzleLabel(t, result)}`
      : `${words.notRead} · ${who}`;
  };
  const winner = bold(lowerWins ? words.lowerWins : words.higherWins);
  const rules = `${gameId ? words.newForm(name) : winner} ${words.puzzleBy[candidate.puzzleBy]}`;
  const lines = [
    words.thisPaste,
    lineOf(paste),
    ...(others.length > 0 ? [words.others(similar.length), ...others.map(lineOf)] : []),
    '',
    rules,
    words.check,
  ];
  const choices = candidates.map((one, index) => ({
    value: String(index),
    label: shortened(labelOf(t, one), LONGEST_LABEL),
  }));
  const turnAround = button(
    TURN_AROUND.write({ draftId, lowerWins: !lowerWins }),
    lowerWins ? words.higherButton : words.lowerButton,
  );
  return {
    embed: { title: name, color: ACCENT.open, description: lines.join('\n') },
    rows: [
      select(CHOOSE_SCORE.write({ draftId }), choices, {
        current: String(candidates.indexOf(candidate)),
      }),
    ],
    buttons: [
      button(SAVE.write({ draftId }), words.saveButton, 'Success'),
      button(ASK_NAME.write({ draftId }), gameId ? words.otherGameButton : t.games.renameButton),
      ...(gameId ? [] : [turnAround]),
    ],
  };
}

/** The value that it reads from the paste, and then where that stands. */
function labelOf(t: Messages, { value, where }: Candidate): string {
  const { places } = t.teach;
  if (where.by === 'text') {
    const line = `${where.before}▸${where.text}◂${where.after}`;
    // The text on either side was cut to length, perhaps through an emoji.
    return `${where.text} · ${line.replace(/[\s\p{Surrogate}]+/gu, ' ').trim()}`;
  }
  const place = 'emoji' in where ? places[where.by](where.emoji) : places[where.by];
  return `${value ?? 'X'} · ${place}`;
}
