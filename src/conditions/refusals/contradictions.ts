// The pairs of rules under which Popeye contradicts itself, by the kind of fault. Each example is of one such pair.
import type { Pairs } from './kin.js';

export const CONTRADICTIONS: readonly { readonly example: string; readonly pairs: Pairs }[] = [
  {
    example: 'It loses track of a man, and writes moves such as .e4-a4.',
    pairs: {
      ActuatedRevolvingBoard: 'OscillatingKings SwappingKings',
      ActuatedRevolvingCentre: 'OscillatingKings',
      AliceChess: 'CastlingChess MarsCirce PhantomChess PlusChess',
      AllInChess: `AntiAndernachChess AntiMarsCirce BrunnerChess CastlingChess EinsteinChess ExchangeCastling Football
        KingCirce MessignyChess`,
      Anda: 'RK',
      AntiKoeko: 'AntiMarsCirce',
      AntiMarsCirce: `ActuatedRevolvingCentre BackHome BrunnerChess CASTChess CirceAssassin ExtinctionChess
        FollowMyLeader ImmunChess KingCirce PADChess SingleBox1 SuperGuards UltraMummer`,
      Bicaptures: 'RK',
      Breton: 'Dob Wormholes',
      BrunnerChess: 'AntiCirce CirceAssassin ImmunChess Isardam Jigger KingCirce KoeKo Leffie MarsCirce NewKoeko',
      Bul: `AnnanChess Bolero DangerCirce FaceToFace Influencer OscillatingKings PlusChess PointReflection
        SwappingKings`,
      CASTChess: 'CastlingChess',
      CastlingChess: 'Imitator',
      ContactGridChess: 'AntiMarsCirce',
      DangerCirce: `#C ActuatedRevolvingCentre Anda AntiKings Bicaptures CageCirce Disparate ExclusiveChess FaceToFace
        Functionary GhostChess Influencer LosingChess Madrasi MessignyChess NorskSjakk Patrouille PhantomChess
        PlusChess PointReflection PowerTransfer SingleBox1 SingleBox3 Snek SuperTransmutingKing UU Uncapturable
        VaultingKings Wormholes`,
      Dob: 'AntiMarsCirce FaceToFace OscillatingKings PlusChess SwappingKings',
      ExchangeCastling: 'ActuatedRevolvingBoard ActuatedRevolvingCentre PhantomChess PlusChess',
      ExtinctionChess: 'BrunnerChess',
      Influencer: 'CASTChess CastlingChess',
      Jigger: 'AntiMarsCirce',
      KoeKo: 'MarsCirce',
      Leffie: 'AntiMarsCirce',
      LostPieces: 'Isardam MessignyChess OscillatingKings',
      MarsCirce: `AntiKoeko CirceAssassin ContactGridChess ExchangeCastling ExtinctionChess GenevaChess ImmunChess
        Influencer Jigger KingCirce Leffie MessignyChess NewKoeko`,
      MessignyChess: 'ActuatedRevolvingBoard ActuatedRevolvingCentre AntiMarsCirce Bul PhantomChess Wormholes',
      PADChess: 'PlusChess',
      PartialParalysis: 'CastlingChess',
      PlusChess: 'BrunnerChess CirceAssassin ExtinctionChess GenevaChess KingCirce Leffie MessignyChess',
      RK: 'HalfNeutral',
      RoleExchange: 'ActuatedRevolvingCentre Wormholes',
      SAT: 'CastlingChess',
      SeriesCapture: 'BrunnerChess ExchangeCastling LostPieces MessignyChess OscillatingKings SwappingKings',
      SingleBox3: 'ParrainCirce',
      StrictSAT: 'CastlingChess',
      SwappingKings: 'ActuatedRevolvingCentre LostPieces',
      TransmissionMenace: 'PartialParalysis',
      Wormholes: 'BlackChecks ExchangeCastling Kamikaze LostPieces',
    },
  },
  {
    example:
      'It overlooks a check, and may then capture the king. Under AliceChess KoeKo, with black Ke1 Rd3 and a white Re2 on B, it plays 1.Kd2 Rxd2.',
    pairs: {
      AliceChess: `AntiGuards AntiKoeko BrunnerChess Bul ContactGridChess DangerCirce Dob GenevaChess Imitator
        Immobilio ImmunChess Isardam KoeKo Leffie Lortap Make&TakeChess NewKoeko PADChess Patrol Patrouille
        PointReflection PowerTransfer ProvocationChess SeriesCapture SingleBox1 SuperGuards UltraPatrol Woozles`,
      AnnanChess: 'MarsCirce PhantomChess',
      AntiGuards: 'PlusChess',
      AntiMarsCirce: 'GenevaChess',
      BackHome: '#C CentralChess ContactGridChess Immobilio OscillatingKings PhantomChess PlusChess',
      Breton: 'FrankfurtChess Jigger NewKoeko ProteanChess Royal',
      BrunnerChess: 'Bicaptures PointReflection RoleExchange',
      Bul: 'AntiMarsCirce',
      ConsequentForcedSquare: 'CentralChess Disparate',
      Disparate: 'PointReflection',
      Dob: 'BrunnerChess',
      FaceToFace: 'MarsCirce PlusChess',
      Functionary: 'PartialParalysis',
      GhostChess: 'AntiKings Bicaptures Pepo SAT StrictSAT',
      HauntedChess: 'StrictSAT',
      Imitator: 'AntiMarsCirce Bolero MarsCirce PhantomChess',
      Immobilio: 'MultiCaptures PointReflection',
      Jigger: 'AliceChess',
      KingMadrasi: 'PlusChess',
      MP: 'PartialParalysis',
      Magic: 'DangerCirce',
      'Make&TakeChess': 'AnnanChess ExtinctionChess UltramarineChess',
      MarineChess: 'PartialParalysis',
      MultiCaptures: `AntiCirce AntiKoeko ContactGridChess FunctionaryChess GenevaChess Isardam KingCirce KoeKo
        Make&TakeChess NewKoeko PADChess SeriesCapture UltraPatrol`,
      O: 'FaceToFace',
      PartialParalysis: 'CentralChess FunctionaryChess',
      PhantomChess: 'PartialParalysis',
      PointReflection: 'PhantomChess',
      SeriesCapture: 'AntiGuards StrictSAT SuperGuards Woozles',
      'Take&MakeChess': 'AntiKoeko Jigger MultiCaptures NewKoeko',
      TransmissionMenace: 'AnnanChess',
      UltraMummer: 'CentralChess MultiCaptures PhantomChess',
      UltramarineChess: 'PartialParalysis',
      Woozles: 'PhantomChess',
    },
  },
  {
    example:
      'Its checks contradict its captures. Under UltraPatrol a lone black orphan on g3 checks a king on f2, but may not take an erlking there.',
    pairs: {
      AnnanChess: 'DangerCirce PlusChess',
      Bolero: 'PhantomChess PlusChess',
      CASTChess: 'Make&TakeChess PhantomChess PlusChess PointReflection',
      Immobilio: 'PhantomChess',
      Jigger: 'CirceAssassin MultiCaptures',
      KoeKo: 'PowerTransfer',
      'Make&TakeChess': 'FaceToFace PhantomChess',
      MultiCaptures: 'Leffie PhantomChess PlusChess',
      NewKoeko: 'CirceAssassin',
      O: `AntiGuards BackHome BrunnerChess CASTChess ConsequentForcedSquare ContactGridChess Jigger KingCirce Pepo
        SuperGuards UltraMummer Woozles`,
      PartialParalysis: 'PlusChess ReflectiveKings SuperGuards TransmutedKings UltraPatrol',
      PointReflection: 'PlusChess PowerTransfer',
      PowerTransfer: 'AnnanChess FaceToFace',
      SuperGuards: 'PlusChess',
      TransmissionMenace: 'AliceChess FaceToFace PhantomChess PointReflection PowerTransfer',
      Woozles: 'PlusChess',
    },
  },
  {
    example:
      'A man counts as checking for one rule and not for the other. Under Anda PlusChess, with white Kd8 and black Sd6, it plays 1.Kc7 Se4+ and the knight stays black.',
    pairs: {
      Anda: `#C AliceChess BGL BackHome BrunnerChess Bul CASTChess CentralChess Dob GenevaChess KingCirce PhantomChess
        PlusChess PowerTransfer TransmissionMenace`,
      Masand: 'BackHome ConsequentForcedSquare ContactGridChess DangerCirce PhantomChess TransmissionMenace',
    },
  },
  {
    example:
      'It takes guarded squares for flights. Under SAT AntiCirce, with white Ka1 Rg1 Bb1 Pa2 Pb2 and black Kh8 Ph7, it finds Black in check.',
    pairs: {
      SAT: `AntiCirce AntiKoeko BrunnerChess Bul CirceAssassin ContactGridChess DangerCirce Dob GenevaChess ImmunChess
        Isardam Jigger KingCirce KoeKo Leffie Make&TakeChess NewKoeko PADChess PowerTransfer SingleBox1`,
      StrictSAT: `AntiCirce AntiKoeko BrunnerChess Bul CirceAssassin ContactGridChess DangerCirce Dob GenevaChess
        ImmunChess Isardam Jigger KingCirce KoeKo Leffie Make&TakeChess NewKoeko PADChess PowerTransfer SingleBox1`,
    },
  },
  {
    example:
      'It breaks one of the two rules. Under Bicolores GenevaChess, with white Ka1 Rb2, it allows Rb1, which attacks the king of that rook.',
    pairs: {
      AliceChess: 'ConsequentForcedSquare ExchangeCastling HaanerChess LosingChess UltraMummer',
      AllInChess: 'AliceChess Bicaptures LosingChess LostPieces PointReflection RoleExchange RoyalDynasty TraitorChess',
      AnnanChess: 'ReflectiveKings',
      AntiKoeko: 'ContactGridChess NewKoeko',
      Bicolores: 'DangerCirce GenevaChess ImmunChess KoeKo PADChess PowerTransfer',
      CASTChess: `BichromChess ContactGridChess EdgeMover GridChess MonochromChess SuperTransmutingKing
        TransmutedKings VaultingKings`,
      EinsteinChess: 'Influencer Wormholes',
      FuddledMen: 'PhantomChess SuperTransmutingKing TransmutedKings',
      Imitator: 'ExchangeCastling MessignyChess',
      KoeKo: 'AntiKoeko NewKoeko',
      MultiCaptures: `BrunnerChess CentralChess FaceToFace ReflectiveKings SuperTransmutingKing TransmutedKings
        VaultingKings`,
      NewKoeko: 'ContactGridChess',
      NorskSjakk: 'BrunnerChess Bul CirceAssassin ConsequentForcedSquare Dob KingCirce SingleBox1 UltraMummer',
      Pepo: `AnnanChess AntiCirce CirceAssassin DangerCirce FaceToFace Make&TakeChess MultiCaptures PlusChess
        PointReflection PowerTransfer TransmissionMenace`,
      RoyalSquare: `AntiCirce Bul CirceAssassin ContactGridChess DangerCirce Dob GenevaChess ImmunChess Isardam
        KingCirce KoeKo Leffie Make&TakeChess NewKoeko PADChess PowerTransfer SingleBox1`,
    },
  },
  {
    example:
      'It applies the other rule to the first capture only. Under BichromChess, with white Rh1 and black Ra8, it plays 1.Ra1 Rxa1-a3.',
    pairs: {
      SeriesCapture: `BGL BichromChess EdgeMover GridChess Imitator Jigger Lortap MonochromChess NorskSjakk Patrol
        Patrouille PointReflection ProvocationChess`,
    },
  },
  {
    example:
      'Black passes though it could check. Under AntiCirce, with white Kh8 and black Bg3, it does not play Be5+.',
    pairs: {
      BlackChecks: `AntiCirce Bul CirceAssassin Dob GenevaChess ImmunChess Isardam Jigger KingCirce KoeKo Leffie
        PADChess SingleBox1`,
    },
  },
  {
    example:
      'The other rule acts on the wrong man or square. Under MessignyChess ChameleonChess, with white Kg2 Bc2 and black Kc5 Pd3, it plays 1.Kf1 Kc5<->Kf1[c2=R].',
    pairs: {
      ActuatedRevolvingBoard: 'Influencer ProteanChess',
      ActuatedRevolvingCentre: 'Influencer',
      AllInChess: 'SuperTransmutingKing',
      AntiCirce: 'Tibet',
      Breton: 'AliceChess DarkSide Football HalfNeutral Imitator RelegationChess VolageChess',
      ExchangeCastling: 'Anda AntiKoeko ContactGridChess MagicSquares NewKoeko NorskSjakk',
      GhostChess: 'AliceChess Football LineChameleonChess',
      HauntedChess: 'LineChameleonChess',
      HurdleColourChanging: `AnnanChess BlackChecks Bolero FaceToFace FrankfurtChess KobulKings Make&TakeChess
        PointReflection Royal TransmissionMenace`,
      Kamikaze: 'AliceChess HalfNeutral RelegationChess VolageChess',
      KobulKings: 'AliceChess MagicSquares RoyalSquare',
      Masand: 'Hole',
      MessignyChess: `Anda AntiAndernachChess AntiKoeko Chameleon ChameleonChess ContactGridChess Football HalfNeutral
        HurdleColourChanging Influencer Jigger LineChameleonChess MagicSquares NewKoeko NorskSjakk RelegationChess
        SingleBox2 SuperTransmutingKing VolageChess`,
      PADChess: 'DarkSide',
      Snek: `ActuatedRevolvingBoard ActuatedRevolvingCentre AllInChess Anda AndernachChess DarkSide MagicSquares
        RoyalSquare Tibet`,
      VolcanicCirce: 'HaanerChess Hole',
    },
  },
  {
    example:
      'A Kobul king takes on an attribute that the victim lacks. With white Kf5, black Kf7 Bf6 and a black kamikaze Re5, Kxf6 makes the black king kamikaze.',
    pairs: {
      KobulKings: 'Anda Bul Dob Functionary HalfNeutral Jigger Kamikaze Magic Paralysing VolageChess',
    },
  },
  {
    example:
      'It changes a man whose line is not new, or a move late. Under Sentinelles, with a white magic Rd3 and black Kc1, it plays 1.Ra3[+wPd3] Kb1[d3=b].',
    pairs: {
      Magic: `ActuatedRevolvingBoard ActuatedRevolvingCentre HaanerChess Influencer Isardam Jigger Lortap Patrol
        Patrouille RoyalDynasty Sentinelles VolageChess Woozles`,
    },
  },
  {
    example:
      'It leaves a pawn unpromoted on its last rank. Under AllInChess PWC, with white Rh1 and black Ph7, Black plays Rh1xh7[+bPh1].',
    pairs: {
      ActuatedRevolvingBoard: 'Bul Dob',
      AllInChess: 'FreeSquareCirce NoPromotion Wormholes',
      Bicaptures: 'CageCirce FreeSquareCirce ParrainCirce',
      SeriesCapture: 'FrankfurtChess',
    },
  },
  {
    example:
      'It takes friends for enemies under the other rule too. Under TransmutedKings, with black Kc2 Sa3, the king leaps to a3 though he is not in check.',
    pairs: {
      Bicaptures: `CASTChess EiffelChess FaceToFace Functionary FunctionaryChess KingMadrasi LostPieces Madrasi
        MessignyChess O Paralysing PartialParalysis Pepo ReflectiveKings SuperTransmutingKing TransmissionMenace
        TransmutedKings VaultingKings`,
    },
  },
  {
    example:
      'It takes friends for enemies under the other rule too. Under FunctionaryChess, with only black Kh7 Bh8, the bishop may move.',
    pairs: {
      Bicolores: `AntiGuards CentralChess Functionary FunctionaryChess Lortap MultiCaptures Paralysing Patrol
        Patrouille ProvocationChess ShieldedKings SuperGuards TransmissionMenace UltraPatrol VaultingKings`,
    },
  },
  {
    example:
      'It lets a side move an enemy man. Under TransmutedKings WhiteMaximummer Ultra, with white Rc6 Rf3 and black Kf6, it plays 1.Rc1 Rc1-a1.',
    pairs: {
      BackHome: 'ReflectiveKings TransmutedKings VaultingKings',
      ConsequentForcedSquare: 'ReflectiveKings TransmutedKings VaultingKings',
      UltraMummer: 'ReflectiveKings TransmutedKings VaultingKings',
    },
  },
  {
    example:
      'It lends no walk of a piece that the diagram lacks. Under ChameleonChess, with white Ke2 Rf6 and black Kd7, it plays 1.Ke8 Rc6=Q, after which the black king checks as a queen.',
    pairs: {
      TransmissionMenace: `Chameleon ChameleonChess EinsteinChess Football GlasgowChess Influencer LineChameleonChess
        NoPromotion RelegationChess SingleBox1 SingleBox2 SingleBox3`,
    },
  },
  {
    example: 'An ubiubi observes itself. Under FunctionaryChess a lone neutral one on b3 may move.',
    pairs: {
      UU: `AntiGuards Functionary FunctionaryChess KingMadrasi Lortap Madrasi Paralysing Patrol Patrouille
        ProvocationChess SuperGuards UltraPatrol Woozles`,
    },
  },
  {
    example:
      'It binds the wrong side. Under BlackEdgeMover FunctionaryChess, with white Sd1 and black Rb2, the rook may not move, as if the knight did not attack it.',
    pairs: {
      EdgeMover: 'AMU AntiGuards Functionary FunctionaryChess Paralysing ProvocationChess SuperGuards',
    },
  },
  {
    example:
      'A reflected man checks as its partner but observes as itself. Under FunctionaryChess, with white Ra1 Sh4 and black Ra8, it plays 1.Ra5 Rxa5.',
    pairs: {
      PointReflection: `CentralChess EiffelChess Functionary FunctionaryChess KingMadrasi Madrasi Paralysing
        UltraPatrol Woozles`,
    },
  },
  {
    example:
      'A reflected man cannot be captured by either walk. With white Sg2 and black Pb7, a white rook takes the pawn neither from a3 nor from b3.',
    pairs: {
      PointReflection: 'Make&TakeChess',
    },
  },
  {
    example: 'It lists no move at all. Under SingleBox Type3 MarineChess that is so with white Kd7 and black NDh1.',
    pairs: {
      SingleBox2: 'Leofamily MarineChess UltramarineChess',
      SingleBox3: 'Leofamily MarineChess UltramarineChess',
    },
  },
  {
    example:
      'It takes a move of no man for the move of some man. Under RoleExchange AntiAndernachChess, with a lone neutral Sc4, it writes RoleExchange=w.',
    pairs: {
      BlackChecks: `Anda AntiAndernachChess AntiKoeko BichromChess ContactGridChess GridChess HalfNeutral NewKoeko
        VolageChess`,
      RoleExchange: `Anda AntiAndernachChess AntiKoeko AntiMarsCirce BichromChess Chameleon ChameleonChess
        ChameleonPursuit ContactGridChess Football GhostChess GridChess HalfNeutral HauntedChess Jigger MarsCirce
        NewKoeko NorskSjakk ParrainCirce PhantomChess PlusChess VolageChess`,
    },
  },
];
