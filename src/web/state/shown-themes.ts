import { builtIn } from '../../catalogue.js';
import { settingName } from '../../report/text.js';
import { findThemes } from '../../themes/find.js';
import type { ThemeReport } from '../../themes/report.js';
import { PHASE_NAMES } from '../../themes/text.js';
import type { Verification } from '../../verdict/verify.js';
import type { Row } from './rows.js';

export interface ListedTheme {
  readonly name: string;
  readonly instances: readonly { readonly text: string; readonly rows: readonly Row[] }[];
  readonly more: boolean;
}

export interface ThemeListing extends Omit<ThemeReport, 'shown'> {
  readonly themes: readonly ListedTheme[];
}

/** The themes of a test, with their lines as rows that the board can show. */
export function listThemes({ searches }: Pick<Verification, 'searches'>): ThemeListing {
  const { shown, ...rest } = findThemes({ searches }, { catalogue: builtIn });
  const themes = shown.map(({ name, instances, more }) => ({
    name,
    more,
    instances: instances.map(({ text, lines }, instance) => ({
      text,
      rows: lines.map(({ setting: index, phase, moves, squares }, place): Row => {
        const { setting } = searches[index];
        const tag = [settingName(setting), PHASE_NAMES[phase]].filter(Boolean).join(' ');
        return { id: `${name} ${instance} ${place}`, setting, line: moves, first: 0, depth: 0, tag, squares };
      }),
    })),
  }));
  return { themes, ...rest };
}
