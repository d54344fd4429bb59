import type { Fault, SettingVerdict, Verdict } from '../../verdict/verdict.js';

/**
 * The solutions that are faults only because as many of the author's lines fail. While he types, that is far more often
 * a slip of his than a cook.
 */
export function standInsOf({ faults, stopped, unlisted }: SettingVerdict): Fault[] {
  const others = faults.filter(({ kind }) => kind === 'cook' || kind === 'dual');
  const failing = faults.filter(({ kind }) => kind === 'intentionFails');
  return !stopped && unlisted === 0 && others.length <= failing.length ? others : [];
}

/** The same verdict, whose summaries call no such solution a cook or a dual. */
export function sparingStandIns(verdict: Verdict): Verdict {
  const spared = (summary: string, setting: SettingVerdict | undefined) =>
    setting && standInsOf(setting).length > 0 ? summary.replace(/, (?:cooked|dual)\b/, '') : summary;
  const unsound = verdict.settings.filter(({ status }) => status === 'unsound');
  return {
    ...verdict,
    summary: verdict.summary
      .split('; ')
      .map((summary, index) => spared(summary, unsound[index]))
      .join('; '),
    settings: verdict.settings.map((setting) => ({ ...setting, summary: spared(setting.summary, setting) })),
  };
}
