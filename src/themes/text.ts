import { lineShapeOf } from '../notation/line-shape.js';
import { makeLine } from '../notation/write-line.js';
import { groupBy } from '../problem/group-by.js';
import type { Setting } from '../problem/problem.js';
import { settingName } from '../report/text.js';
import type { PhaseKind, ThemeLine, ThemeReport } from './report.js';

export const PHASE_NAMES: Record<PhaseKind, string> = { solution: '', setPlay: 'set play', try: 'try' };

/** `b) try 1.Qa1-a2 Kc5-b5 2.Qa2-d5#`. `setting` is that of the line. */
export const themeLineText = ({ phase, moves }: ThemeLine, setting: Setting): string =>
  [settingName(setting), PHASE_NAMES[phase], makeLine(lineShapeOf(setting), moves)].filter(Boolean).join(' ');

/** A sentence for each reason. */
export const inapplicableText = (inapplicable: ThemeReport['inapplicable']): string[] =>
  [...groupBy(inapplicable, ({ reason }) => reason)].map(
    ([reason, themes]) => `Not looked for, as ${reason}: ${themes.map(({ name }) => name).join(', ')}.`,
  );

export const INCOMPLETE = 'Not all of the play was looked at, so it may show more.';
