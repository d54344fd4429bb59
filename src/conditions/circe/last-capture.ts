import {
  BLACK,
  type Condition,
  InputError,
  type ManCode,
  ORTHODOX,
  parseSquare,
  type RuleContext,
  type SideCode,
  type Square,
  turnsOf,
  WHITE,
} from '../../kit/index.js';

const COLOURS = { White: 'white', Black: 'black', Neutral: 'neutral' } as const;
const isColour = (word: string): word is keyof typeof COLOURS => Object.hasOwn(COLOURS, word);

/** The man that the move before the diagram captured, if the problem names one. */
export function lastCaptureIn({
  company,
  army,
  diagram,
  swapped,
}: RuleContext): { man: ManCode; square: Square; side: SideCode } | undefined {
  const use = company.find(({ condition }) => condition === lastCapture);
  if (!use) return undefined;
  const [colour = '', piece, name = '', ...more] = use.parameters;
  const square = parseSquare(name);
  if (!isColour(colour) || army.indexOf(piece) < 0 || square === undefined || more.length > 0)
    throw new InputError('LastCapture needs one man, as in LastCapture Black Se4');
  const { starter } = turnsOf({ ...diagram, swapped });
  const side = colour === 'Neutral' ? starter : colour === 'White' ? WHITE : BLACK;
  return { man: army.encode({ colour: COLOURS[colour], piece }), square, side };
}

export const lastCapture: Condition = {
  name: 'LastCapture',
  definition:
    'Names the man that the move before the diagram captured, as in LastCapture Black Se4. Under Parrain Circe it returns after the first move.',
  parameters: { keywords: Object.keys(COLOURS), pieces: true, squares: true },
  markings: () => ({}),
  sample: {
    parameters: ['Black', 'S', 'e4'],
    company: [{ name: 'ParrainCirce', parameters: [] }],
    example: 'Under Parrain Circe with LastCapture Black Se4, the knight returns on e5 after 1.Ka1-a2.',
  },
  create(context) {
    lastCaptureIn(context);
    return { promises: ORTHODOX };
  },
};
