// Generated from engine/solitaire/api/protocol by `python build.py types`. Do not edit.

/** Words for the player, which the page looks up in their language. */
export interface Message {
  id: string;
  values?: Record<string, Message | string | number | Array<Message | string>>;
}

export interface ParkedGame {
  key: string;
  mode: string;
  deal: number | null;
  daily: string | null;
  counts: boolean;
  moves: number;
  clock: number;
  /** The number of the `cards` that have been played to the foundations. */
  home: number;
  cards: number;
  played: number;
  isOnTable: boolean;
  piles: Array<Pile>;
}

export interface Unfinished {
  /** One page of the list, the latest game first. */
  games: Array<ParkedGame>;
  total: number;
  limit: number;
}

export interface Card {
  /** The card's place in the deal, which tells twins apart and gives away no face. */
  id: number;
  /** The rank and suit, which are absent while the card lies face down. */
  face?: string;
  /** The card is face down in the game, and a review has revealed it. */
  isHidden?: boolean;
  /** The card is covered in a shaded pile, but can be lifted with the cards on it. */
  isInRun?: boolean;
  /** The move for each target, best first. It is absent if the card cannot be lifted. */
  drops?: Record<string, string>;
  /** The target that a tap sends the card to. */
  tap?: string;
  /** The pile that the card leaves for with a partner, which is the top card of any target. */
  pairs?: string;
}

export interface PileTap {
  move: string;
  /** The piles that the move would change, as it would leave them. */
  piles: Record<string, Array<number>>;
}

export interface Pile {
  name: string;
  cards: Array<Card>;
  tap?: PileTap;
  /** The face of the one card that the pile takes next. */
  wants?: string;
  /** The cards with that face that are in sight and not yet home. */
  wanted?: Array<number>;
  /** The pile that this one trades cards with while their crossing is open. */
  meets?: string;
  crossing?: "ahead" | "open" | "spent";
  /** The number of times that the pile can still be refilled, where that is limited. */
  passes?: number;
  /** The number of cards that the pile has taken in a row. */
  run?: number;
  /** The pile's cards after each move that has a button, if that move would change them. */
  after?: Record<string, Array<number>>;
}

export interface StockCard {
  /** It is null for a card that the player has not seen. */
  face: string | null;
  /** Drawing alone brings it to the top of the waste. */
  isInReach: boolean;
  isOnTop: boolean;
  isMarked: boolean;
}

/** The parts to highlight for a move: a card and its target, or else its pile or button. */
export interface Pointer {
  move: string;
  card?: number;
  target?: string;
}

export interface PuzzleRating {
  value: number;
  isProvisional: boolean;
}

/** A puzzle, with a table of its own, which the page shows in place of the game's. */
export interface Puzzle {
  link: string;
  mode: string;
  piles: Array<Pile>;
  actions: Array<string>;
  redeals: number;
  /** The cards of the waste and the stock, draw by draw, where their order counts as known. */
  stock: Array<Array<StockCard>> | null;
  /** The cards that have not shown, by rank, where a waste hides those that have been played. */
  unseen: Array<string>;
  stage: "example" | "open" | "wrong" | "solved" | "answered";
  isJudging: boolean;
  /** The engine has more moves to show. `puzzle_step` makes the next. */
  isPlayingOut: boolean;
  isDrawNext: boolean;
  title: Message | string;
  remarks: Array<Message | string>;
  principle: string | null;
  /** The sentences that follow the principle's name. */
  lesson: Array<Message | string>;
  worse: Pointer | null;
  better: Pointer | null;
  marked: Array<number>;
  canUndo: boolean;
  canNudge: boolean;
  /** The puzzle's rating. It is null until the try has an outcome. */
  difficulty: number | null;
  rating: PuzzleRating;
  /** It is null unless this try has counted. */
  ratingChange: number | null;
}

/** The run of puzzles that the one on the table belongs to. That may be a review's. */
export interface Sitting {
  game: string;
  topic: "rated" | "principle" | "example" | "chapter" | "again" | "daily" | "link";
  principle: string | null;
  place: number;
  /** The number of its puzzles, or 0 if it never ends. */
  count: number;
  isLast: boolean;
}

export interface Chapter {
  principle: string;
  /** The number of its puzzles that have been solved, up to `count`. */
  solved: number;
  count: number;
}

/** What a game offers to practise. */
export interface Offer {
  puzzles: number;
  rating: PuzzleRating;
  /** The number of first tries that count in the rating. */
  tried: number;
  solved: number;
  daily: "open" | "tried" | "solved" | null;
  due: number;
  /** The number of failed puzzles and own mistakes that can be tried again, due or not. */
  repeats: number;
  /** The days until the next of them is due. */
  nextDue: number | null;
  weakest: string | null;
  chapters: Array<Chapter>;
}

export interface CoachAnswer {
  text: Message | string;
  verdict: "winnable" | "unwinnable" | "unknown" | null;
  /** The id of the principle that a hint rests on. */
  principle: string | null;
  /** The number of draws in a row that a hint begins with. `hint_draws` makes them all. */
  draws: number;
}

/** A request for confirmation. If the player agrees, the page repeats its request with `ending`. */
export interface Question {
  /** The reason why a game has to end, if the player did not ask for that. */
  reason: Message | string;
  cost: Message | string;
  ending: string;
}

export interface Lesson {
  title: Message | string;
  task: Message | string;
  layout: Layout;
  piles: Array<Pile>;
  actions: Array<string>;
  hint: Pointer | null;
  isDone: boolean;
  remark: Message | string;
}

/** The table that a typed layout gives, and how it was read. */
export interface Reading {
  piles: Array<Pile>;
  remarks: Array<Message | string>;
}

export interface Reply {
  view?: View;
  /** The milliseconds until the engine has something to think about, or null if it has nothing. */
  thinkIn?: number | null;
  /** The keys and values that the page must store, in this order. Null removes a key. */
  writes?: Array<[string, string | null]>;
  /** The cards that set off together, one group after another. An empty group is a pause. */
  order?: Array<Array<number>>;
  /** What the moves did, for the page to sound. */
  effects?: Array<"moved" | "home" | "turned" | "dealt" | "redealt">;
  /** The foundations on which the moves completed a suit. */
  finished?: Array<string>;
  /** The sentences for a screen reader. */
  said?: Array<Message | string>;
  note?: Message | string;
  answer?: CoachAnswer;
  confirm?: Question;
  warnings?: Array<Message | string>;
  error?: Message | string;
  errorDetail?: Message | string;
  /** The game is the prepared deal that the page was showing. */
  tookOpening?: boolean;
  /** A later release has written to the storage, so this one has stopped saving. */
  needsReload?: boolean;
  /** The description of a bug that thinking ran into. */
  fault?: string;
  parked?: Record<string, number>;
  unfinished?: Unfinished;
  links?: Links;
  /** The deal and the position as text, in place of links, if the deal has no number. */
  layouts?: Links;
  reading?: Reading;
  lesson?: Lesson;
  offer?: Offer;
  /** The game whose puzzles the page must supply, before it sends the request again. */
  lacksPuzzles?: string;
  objection?: Message | string;
  /** An earlier win: the one that was asked for, or the player's own on the deal of a link. */
  result?: Result;
  par?: Par;
  home?: Home;
  numbers?: DealNumbers;
  seenStock?: Array<Array<StockCard>>;
  statistics?: Statistics;
  /** The modes that have results, the one that was played last first. */
  overview?: Array<ModeOverview>;
  backup?: string;
  importProgress?: number;
  preview?: ImportPreview;
  /** A backup was imported. The page must store all the writes, or none and start again. */
  isImported?: boolean;
}

export interface Tallies {
  played: number;
  won: number;
  unaided: number;
  rate: number | null;
  streak: number;
  bestStreak: number;
  bestTime: number | null;
  fewestMoves: number | null;
  averageTime: number | null;
  averageMoves: number | null;
}

export interface Best {
  /** The best of the wins that had no help. */
  own: number | null;
  /** A better one that had help, or may have had. */
  other: number | null;
  hadHelp: boolean;
}

export interface Bests {
  time: Best;
  moves: Best;
}

export interface PastGame {
  id: string;
  finished: number;
  won: boolean;
  unaided: boolean;
  deal: number;
  time: number;
  moves: number;
  /** The verdict on a lost game's deal, or null if it is not known. */
  wasWinnable: boolean | null;
  canReview: boolean;
  score: number | null;
  accuracy: Accuracy | null;
}

export interface Share {
  part: number;
  whole: number;
  rate: number | null;
}

export interface Points {
  total: number;
  average: number | null;
}

export interface Statistics {
  tallies: Tallies;
  bests: Bests;
  /** The scores, in a mode that keeps a running total. */
  points: Points | null;
  /** The part of the total that is from games with help, if any had help. */
  helpedPoints: number | null;
  /** The number of games of which it is not known whether they had help. */
  helpUnknown: number;
  /** The running total, as it stood before the latest games and after each. */
  totals: Array<number>;
  skill: Skill;
  rates: Array<number>;
  times: Array<number>;
  /** The number of mistakes in each of the latest games that have been reviewed. */
  mistakes: Array<number>;
  /** The wins on each kind of deal that has been played. */
  kinds: Array<[string, Share]>;
  winnable: Share;
  /** The number of lost games whose deals have no verdict. */
  undecided: number;
  withoutUndo: Share;
  /** The number of games that were recorded before these facts were kept. */
  older: number;
  unfinished: number;
  recent: Array<PastGame>;
}

export interface ModeOverview {
  mode: string;
  tallies: Tallies;
  total: number | null;
  strength: Strength | null;
  accuracy: number | null;
}

export interface ModeCalendar {
  mode: string;
  won: Array<string>;
  streak: number;
  /** The moves so far in each day's unfinished game. */
  underWay: Record<string, number>;
}

export interface Calendar {
  first: string;
  today: string;
  /** The days on which the daily deal of any mode has been won. */
  won: Array<string>;
  /** The days in `won` whose deals were won only on a later day. */
  late: Array<string>;
  /** The first day of each month in which every day is won. */
  trophies: Array<string>;
  streak: number;
  modes: Array<ModeCalendar>;
}

export interface Milestone {
  name: Message | string;
  isReached: boolean;
}

export interface Home {
  calendar: Calendar;
  unfinished: Unfinished;
  /** The figures of the mode on the table, or else of the one that was finished last. */
  skill: ModeOverview | null;
  milestones: Array<Milestone>;
}

/** The player's way through a game's public deal numbers. */
export interface DealNumbers {
  next: number;
  /** The number of deals that are remembered as won. */
  count: number;
  /** The first and the last number of each run of them, the lowest first. */
  won: Array<[number, number]>;
}

export interface ImportPreview {
  changes: Array<Message | string>;
  remarks: Array<Message | string>;
}

export interface Links {
  deal: string;
  position: string;
}

/** The fields that the page adds to every request but `think`. */
export interface Envelope {
  /** The time, in milliseconds since 1970. */
  now: number;
  today: string;
  /** The revision of the view that the page was showing. */
  revision?: string;
  clock?: number;
}

/** A card's drop on the first of the targets that takes it. */
export interface CardMove {
  pile: string;
  card: number;
  targets: Array<string>;
}

/** A game of a prepared deal, which the page has kept. */
export interface Opening {
  id: string;
  mode: string;
  deal: number;
  /** The player's steps in it: moves, "undo" and "redo". */
  steps: Array<string>;
  /** The moves that followed, of which the page could not tell whether they were legal. */
  unchecked: Array<CardMove>;
  clock: number;
  played: number;
}

/** The first request. It comes again whenever the page has to adopt what is stored. */
export interface StartRequest extends Envelope {
  op: "start";
  stored: Record<string, string>;
  seed: number;
  /** The contents of the storage keys that the first release used. */
  legacy?: Record<string, string>;
  /** The entries that the tab holds and the storage lacks, since it was cleared or full. */
  remembered?: Record<string, string>;
  wasCleared?: boolean;
  /** The key of the game that the tab shows. The tab stays on it, whatever another has opened. */
  showing?: string;
  link?: string;
  /** The prepared deal's game that the page is showing. */
  opening?: Opening;
  /** The prepared deals' games that any tab has played and no engine has saved, latest first. */
  unsaved?: Array<Opening>;
}

/** A request to think for one slice of time. */
export interface ThinkRequest {
  op: "think";
}

export interface PlayRequest extends Envelope {
  op: "undo" | "redo" | "restart" | "finish" | "hint_draws";
}

export interface MoveRequest extends Envelope {
  op: "move" | "review_move" | "puzzle_move";
  move: string;
}

export interface CoachRequest extends Envelope {
  op: "hint" | "chances" | "verdict" | "rewind" | "undo_idle" | "show" | "show_step" | "review" | "review_given_up";
}

export interface ReviewStepRequest extends Envelope {
  op: "review_step";
  index: number;
}

export interface ReviewRequest extends Envelope {
  op: "review_back" | "review_forward" | "review_win" | "review_second_try" | "review_reveal" | "review_deeper" | "review_home";
}

export interface PuzzleRequest extends Envelope {
  op: "puzzle_step" | "puzzle_skip" | "puzzle_back" | "puzzle_nudge" | "puzzle_trap" | "puzzle_answer" | "puzzle_analyse";
}

/** A request to leave a review or a puzzle, or to stop the solver's demonstration. */
export interface ResumeRequest extends Envelope {
  op: "resume";
  /** Play goes on from the position that the review shows. */
  here?: boolean;
}

export interface DealRequest extends Envelope {
  /** The key of the game that the player has agreed to end. */
  ending?: string;
}

export interface NewGameRequest extends DealRequest {
  op: "new_game";
  deals?: string;
}

export interface LinkRequest extends DealRequest {
  op: "open_link";
  link: string;
  /** The mode for a bare deal number. The default is the mode on the table. */
  mode?: string;
}

export interface LayoutRequest extends DealRequest {
  op: "open_layout" | "preview_layout";
  text: string;
}

export interface DailyRequest extends DealRequest {
  op: "daily";
  /** The day of the deal. The default is today. */
  day?: string;
  mode?: string;
}

export interface ParkedRequest extends DealRequest {
  op: "take_up" | "give_up";
  key: string;
}

export interface ListRequest extends Envelope {
  op: "unfinished";
  skip: number;
}

export interface ModeRequest extends Envelope {
  op: "switch" | "statistics" | "reset_statistics";
  mode?: string;
}

export interface PastReviewRequest extends Envelope {
  op: "review_past";
  id: string;
  mode?: string;
  /** The number of the move that cost the most, at which the review is to open. */
  move?: number;
}

/** A request for the result of a recent win by its `id`, or else for that of a `day`. */
export interface ResultRequest extends Envelope {
  op: "result";
  mode: string;
  id?: string;
  day?: string;
}

/** A request to work on a deal's par for one slice. The page repeats it until a reply has the par. */
export interface ParRequest extends Envelope {
  op: "par";
  mode: string;
  deal: number;
  moves: number;
}

/** A tap or a drop that meant no move. */
export interface Attempted {
  pile: string;
  card?: number;
  target?: string;
  /** The player only asked what the pile needs. */
  isLook?: boolean;
}

export interface WhyNotRequest extends Envelope {
  op: "why_not";
  attempted: Attempted;
}

export interface LessonRequest extends Envelope {
  op: "lesson";
  mode: string;
  index: number;
  moves: Array<string>;
  attempted?: Attempted;
}

export interface SettingRequest extends Envelope {
  op: "choose";
  name: string;
  value: boolean | string;
}

export interface PlainRequest extends Envelope {
  /** The reply to `wait` tells the page that every earlier request has been answered. */
  op: "wait" | "go_back" | "parked" | "links" | "overview" | "home" | "numbers" | "seen_stock";
}

export interface SupplyRequest extends Envelope {
  op: "supply_puzzles";
  game: string;
  text: string;
}

export interface OfferRequest extends Envelope {
  op: "offer";
  game: string;
}

export interface SittingRequest extends Envelope {
  op: "begin_puzzles";
  game: string;
  topic: "rated" | "principle" | "example" | "chapter" | "again" | "daily" | "link";
  principle?: string;
}

export interface NextPuzzleRequest extends Envelope {
  op: "next_puzzle";
}

export interface FileRequest extends Envelope {
  op: "import_begin";
  base64: string;
}

export interface BackupStepRequest extends Envelope {
  /** An import steps until it has a preview. It may then be confirmed, and is always ended. */
  op: "export_backup" | "import_step" | "import_confirm" | "import_end";
}

/** A move that mattered. */
export interface ReviewMark {
  move: number;
  /** The kind of moment, or else "close" for a won game's closest call. */
  kind: "mistake" | "inaccuracy" | "unlucky" | "turn" | "good" | "close";
  label: Message | string;
}

export interface ReviewRow {
  /** The number of the first move in the row. */
  move: number;
  text: Message | string;
}

/** A review, with a table of its own, which the page shows in place of the game's. */
export interface Review {
  mode: string;
  piles: Array<Pile>;
  actions: Array<string>;
  redeals: number;
  /** The number of the game's moves that are made on the review's table. */
  index: number;
  moves: number;
  /** The number of trial moves that are made after those. */
  tried: number;
  /** The progress of the analysis from 0 to 1, or null once it is done. */
  progress: number | null;
  canLookDeeper: boolean;
  summary: Message | string;
  /** The number of the move that the summary is about. */
  headline: number | null;
  /** Pairs of an index and the chance of winning there. A game without an estimate has none. */
  chances: Array<[number, number]>;
  whoseChances: Message | string;
  lastWinnable: number;
  firstLost: number;
  marks: Array<ReviewMark>;
  rows: Array<ReviewRow>;
  title: Message | string;
  /** The sentences about the position, the most important first. */
  caption: Array<Message | string>;
  /** The id of the principle that the caption teaches. */
  principle: string | null;
  worse: Pointer | null;
  better: Pointer | null;
  plain: Pointer | null;
  /** The cards that the caption speaks of. */
  marked: Array<number>;
  /** The stock's cards in the order of drawing, once the hidden cards are revealed. */
  stock: Array<string>;
  /** The hidden cards are revealed. It is null if no card is face down. */
  isRevealed: boolean | null;
  secondTry: "open" | "solved" | null;
  canTry: boolean;
  canFollow: boolean;
  /** The way that can be followed keeps a known win. Otherwise it only has better chances. */
  leadsToWin: boolean;
  isFollowing: boolean;
  canResume: boolean;
}

/** The share of their chances that the player kept in one finished game. */
export interface Accuracy {
  mode: string;
  id: string;
  percent: number;
  /** The chances are those of scoring, and not of winning. */
  isOfPoints: boolean;
  /** The number of the move that cost the most, if the game can still be reviewed. */
  costliest: number | null;
  deal: "easy" | "medium" | "hard";
  play: "well" | "fairly" | "loosely" | "helped";
}

/** Each figure is a percentage of random deals won, or else points a game. */
export interface Strength {
  isInPoints: boolean;
  /** The reference is the careful player, and not the coach. */
  isAgainstCareful: boolean;
  reference: number;
  /** Null until enough games have been played. */
  own: number | null;
  margin: number;
  /** The change in the latest games, which is 0 if it may be chance, and null if unknown. */
  change: number | null;
  /** The strength as it stood after each of the latest games. */
  course: Array<number>;
}

export interface Habit {
  principle: string;
  met: number;
  right: number;
  /** The points a game that it cost, of the chance of winning or else of the score. */
  cost: number;
}

export interface Skill {
  /** Null in a mode where no strength can be stated honestly. */
  strength: Strength | null;
  /** The mean of the latest games that had no help. */
  accuracy: number | null;
  /** The number of games that the strength and the habits go by. */
  games: number;
  habits: Array<Habit>;
  /** The number of games that are still to be appraised. */
  pending: number;
}

export interface PileInfo {
  name: string;
  label: Message | string;
  role: "stock" | "waste" | "cell" | "column" | "foundation" | "slot" | "discard";
  mark: string;
  badge: string;
  direction: "up" | "down";
  shown: number;
  tap: string;
  deliberate: boolean;
  counted: boolean;
  batch: number;
  shaded: boolean;
  closes: boolean;
  sealed: boolean;
  /** The pile is a stock whose top card is face up, so no sign may lie on its index. */
  showsTop?: boolean;
  /** The slots that lie over this one. They come after it. */
  under?: Array<string>;
}

export interface Action {
  move: string;
  label: Message | string;
  key: string;
  icon: string;
}

export interface Slot {
  x: number;
  y: number;
  fan?: "down" | "right";
  room?: number;
  centred?: boolean;
  mirrors?: boolean;
  atFoot?: boolean;
  sinks?: number;
}

export interface Layout {
  width: number;
  height: number;
  slots: Record<string, Slot>;
  stretch: [number, number];
  byThumb: boolean;
  forPhones: boolean;
  cardHeight: number;
}

export interface CoachFacts {
  hasChances: boolean;
  /** The game has cards that a player cannot know, at which the coach could peek. */
  hasSecrets: boolean;
  /** Fair advice counts the order of the stock as known, even before it has been shown. */
  knowsStock: boolean;
}

export interface Mode {
  name: string;
  game: string;
  gameLabel: Message | string;
  variant: Message | string;
  hasDailyDeals: boolean;
  hasPublicNumbers: boolean;
  coach: CoachFacts;
  /** A deal as text, if players can type in a layout. */
  layoutExample: string;
  piles: Array<PileInfo>;
  actions: Array<Action>;
  layouts: Array<Layout>;
}

export interface Diagram {
  layout: Layout;
  /** The position, followed by the one after the move if that is an action, such as a draw. */
  stages: Array<Array<Pile>>;
  move: Pointer | null;
  caption: Message | string;
}

export interface Course {
  lessons: number;
  mode: string;
  firstDeal: number;
}

export interface Principle {
  id: string;
  name: Message | string;
  teaching: Message | string;
  diagram: Diagram;
}

export interface Help {
  goal: Message | string;
  appeal: Message | string;
  /** A fresh deal of the game's first mode. */
  picture: Array<Pile>;
  course: Course | null;
  rules: Array<Message | string | Diagram>;
  controls: Array<Message | string>;
  principles: Array<Principle>;
  tips: Array<Message | string>;
  questions: Array<[Message | string, Message | string]>;
}

export interface Setting {
  name: string;
  label: Message | string;
  choices: Array<[string, Message | string]>;
  note: Message | string;
  /** The game that the setting belongs to, or "" if it applies to all. */
  game: string;
}

export interface SettingsSection {
  title: Message | string;
  items: Array<Setting>;
}

/** One view of a prepared deal. These views come in a file of their own. */
export interface PreparedView {
  view: View;
  /** The index of the view that each move leads to. */
  next: Record<string, number>;
}

export interface StaticData {
  cardHeight: number;
  signHeight: number;
  cardNames: Record<string, Message | string>;
  modes: Array<Mode>;
  /** Each game's help, by the game's name. */
  help: Record<string, Help>;
  settings: Array<SettingsSection>;
  deals: Setting;
  defaults: Record<string, boolean | string>;
  largestFile: number;
  /** The most characters that a typed layout may have. */
  longestLayout: number;
  /** The ops of the requests that apply only to the game that was showing. */
  tableRequests: Array<string>;
  /** The ops of the requests that put another game on the table. */
  leavingRequests: Array<string>;
}

/** The result that a link says its sender achieved. */
export interface Challenge {
  moves: number;
  time: number;
  unaided: boolean;
}

export interface Par {
  moves: number;
  stars: number;
}

/** The result of a game's first win, whatever has been done in the game since. */
export interface Result {
  mode: string;
  deal: number | null;
  daily: string | null;
  /** Nobody wins where the solver has played. A link may lead to a game that is finished. */
  winner: "player" | "nobody" | "link";
  moves: number;
  /** The time in milliseconds, or null if only the moves are remembered. */
  time: number | null;
  toBeat: Challenge | null;
  unaided: boolean;
  withoutUndo: boolean;
  /** The most notable thing about this win, or else nothing. */
  notable: Message | string;
  isRated: boolean;
  /** The par, which a rated win without help lacks only while the solver works it out. */
  par: Par | null;
  accuracy: Accuracy | null;
  /** A link to the deal, with this result to beat. */
  link: string | null;
}

/** A result with the details that are known only while its game is on the table. */
export interface TableResult extends Result {
  counted: boolean;
  /** The game will count as a loss once it is given up. */
  countsAsLoss: boolean;
  isFirstFinish: boolean;
  solverMoves: number;
  endedBySolver: boolean;
  score: number | null;
  total: number | null;
  bestTime: boolean;
  fewestMoves: boolean;
  /** The player's fewest moves on this deal before this game. */
  earlierBest: number | null;
  /** The deal to go on with, for a player who is going through public numbers. */
  nextNumber: number | null;
  isAppraising: boolean;
}

export interface View {
  revision: string;
  /** The key that the game is saved under. */
  game: string;
  mode: string;
  deal: number | null;
  daily: string | null;
  grade: string | null;
  toBeat: Challenge | null;
  counts: boolean;
  piles: Array<Pile>;
  /** The actions that are legal now. */
  actions: Array<string>;
  redeals: number;
  moves: number;
  /** The cards that the last move moved, drew or dealt. */
  lastMoved: Array<number>;
  /** The game on the table is in progress. */
  isUnfinished: boolean;
  score: number | null;
  /** The sum of the finished games' scores, in a mode that keeps one. */
  total: number | null;
  clock: number;
  clockRuns: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** Auto-complete is on offer. It is null until the check has finished. */
  canFinish: boolean | null;
  /** A sentence that says what New game would cost, if it would end an unfinished game. */
  atStake: Message | string | null;
  /** A link or a daily deal has parked another game. */
  canGoBack: boolean;
  /** Today's date, if any mode's deal of the day has been won. */
  wonDay: string | null;
  /** The way in which this game would count if the solver played in it. */
  showMeCost: "none" | "practice" | "loss";
  /** No useful move is left. It is null until the check has finished. */
  stuck: boolean | null;
  verdict: "winnable" | "unwinnable" | "unknown" | "thinking" | null;
  hint: Pointer | null;
  /** The cards that the hint's reason speaks of. */
  marked: Array<number>;
  /** A remark about the game that was just given up, which leads to its review. */
  afterword: Message | string | null;
  /** The accuracy of the game that the remark is about, once it is known. */
  lastAccuracy: Accuracy | null;
  newcomer: boolean;
  sitting: Sitting | null;
  showing: boolean;
  thinking: boolean;
  result: TableResult | null;
  review: Review | null;
  /** It is null while a review lies over it. */
  puzzle: Puzzle | null;
  settings: Record<string, boolean | string>;
}

/** Each request by its `op`. */
export interface Requests {
  start: StartRequest;
  think: ThinkRequest;
  undo: PlayRequest;
  redo: PlayRequest;
  restart: PlayRequest;
  finish: PlayRequest;
  hint_draws: PlayRequest;
  move: MoveRequest;
  review_move: MoveRequest;
  puzzle_move: MoveRequest;
  hint: CoachRequest;
  chances: CoachRequest;
  verdict: CoachRequest;
  rewind: CoachRequest;
  undo_idle: CoachRequest;
  show: CoachRequest;
  show_step: CoachRequest;
  review: CoachRequest;
  review_given_up: CoachRequest;
  review_step: ReviewStepRequest;
  review_back: ReviewRequest;
  review_forward: ReviewRequest;
  review_win: ReviewRequest;
  review_second_try: ReviewRequest;
  review_reveal: ReviewRequest;
  review_deeper: ReviewRequest;
  review_home: ReviewRequest;
  puzzle_step: PuzzleRequest;
  puzzle_skip: PuzzleRequest;
  puzzle_back: PuzzleRequest;
  puzzle_nudge: PuzzleRequest;
  puzzle_trap: PuzzleRequest;
  puzzle_answer: PuzzleRequest;
  puzzle_analyse: PuzzleRequest;
  resume: ResumeRequest;
  new_game: NewGameRequest;
  open_link: LinkRequest;
  open_layout: LayoutRequest;
  preview_layout: LayoutRequest;
  daily: DailyRequest;
  switch: ModeRequest;
  statistics: ModeRequest;
  reset_statistics: ModeRequest;
  review_past: PastReviewRequest;
  result: ResultRequest;
  par: ParRequest;
  why_not: WhyNotRequest;
  lesson: LessonRequest;
  choose: SettingRequest;
  take_up: ParkedRequest;
  give_up: ParkedRequest;
  unfinished: ListRequest;
  wait: PlainRequest;
  go_back: PlainRequest;
  parked: PlainRequest;
  links: PlainRequest;
  overview: PlainRequest;
  home: PlainRequest;
  numbers: PlainRequest;
  seen_stock: PlainRequest;
  supply_puzzles: SupplyRequest;
  offer: OfferRequest;
  begin_puzzles: SittingRequest;
  next_puzzle: NextPuzzleRequest;
  import_begin: FileRequest;
  export_backup: BackupStepRequest;
  import_step: BackupStepRequest;
  import_confirm: BackupStepRequest;
  import_end: BackupStepRequest;
}
