import { parseSource } from '../formats/credit.js';
import { writeProblems } from '../formats/write.js';
import type { Problem } from '../problem/problem.js';
import type { Award, AwardItem } from './award.js';
import { distinctionText } from './distinction.js';
import { blocksText } from './solution.js';

/** Olive and YACPDB know distinctions and notation in English only. */
function problemOf(
  { problem, tested, solution, distinction, comment }: AwardItem,
  award: Award,
  section?: string,
): Problem {
  const { credit, intention } = problem;
  const [count] = new Set(tested.solutions).size === 1 ? (tested.solutions ?? []) : [];
  const place = award.source ?? award.tourney;
  const contest = [award.source && award.tourney, section].filter(Boolean);
  const comments = [
    ...(credit.comments ?? []),
    ...comment,
    ...(tested.cPlus ? [`C+ (${tested.by ?? 'fairymate'})`] : []),
  ];
  return {
    ...problem,
    credit: {
      ...credit,
      ...(distinction && { award: [distinctionText(distinction, 'english'), ...contest].join(', ') }),
      ...(place && !credit.source && (distinction || award.source) && { source: parseSource(place) }),
      ...(comments.length > 0 && { comments }),
    },
    intention: {
      count: intention.count ?? (count > 1 ? String(count) : undefined),
      solution: blocksText(solution.english) || intention.solution,
    },
  };
}

export function awardOlv(award: Award): string {
  const problems = award.sections.flatMap(({ heading, items }) => items.map((item) => problemOf(item, award, heading)));
  return writeProblems(problems, { format: 'olv', catalogue: award.catalogue });
}
