import { SPACE, THEME, TYPE } from './theme.ts';
import { type Block, bar, box, caption, row, stack, text } from './toolkit/index.ts';

export interface Bar {
  readonly label: string;
  readonly count: number;
  readonly isLoss: boolean;
}

/** The commonest wins get the colour. */
export function distributionChart(bars: readonly Bar[], colour: string, height: number): Block {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  const labelWidth = Math.max(
    ...bars.map(({ label }) => text(label, { size: TYPE.small }).width()),
  );
  const countWidth = caption(most).width() + SPACE.tight;
  const lines = bars.map(({ label, count, isLoss }) => {
    const fill = count === most && !isLoss ? colour : THEME.key;
    const parts = [
      box(text(label, { size: TYPE.small, align: 'end' }), { width: labelWidth }),
      bar(count / most, { fill, track: THEME.backdrop }),
      box(caption(count, { align: 'end' }), { width: countWidth }),
    ];
    return box(row(parts, { gap: SPACE.small }), { height: height / bars.length });
  });
  return stack(lines);
}
