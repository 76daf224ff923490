/** The endless game's strings. A `{name}` in one is replaced by a value. */
export const ENGLISH = {
  name: 'Robot Runner',
  description: 'Jump the bugs, duck the flyers, collect the packets.',

  ready: 'Ready?',
  paused: 'Paused',
  gameOver: 'Game over',
  newBest: 'New best: {score}',
  toBeat: 'To beat: {score}',
  watching: 'Replay',
  fps: '{fps} fps',

  toStart: '{press} to start',
  toResume: '{press} to go on',
  toRestart: '{press} to run again',
  pressKeyboard: 'Press Space',
  pressMouse: 'Click',
  pressTouch: 'Tap',
  pressGamepad: 'Press A',

  helpKeyboard: 'Space or ↑ to jump (hold: higher) · ↓ to duck',
  helpMouse: 'Click or Space to jump (hold: higher) · right-click or ↓ to duck',
  helpTouch: 'Tap to jump (hold: higher) · hold ▼ to duck',
  helpGamepad: 'Gamepad: A to jump · B to duck',
  helpCommands: 'P to pause · M to mute · Enter to start',

  play: 'Play',
  pause: 'Pause',
  mute: 'Mute',
  about: 'About',
  close: 'Close',
  slow: 'Slow mode',
  audioCues: 'Audio cues (high: jump, low: duck)',
  clearBest: 'Clear best score ({score})',

  started: 'Game started.',
  result: 'Game over. Score: {score}. Best: {best}.',
  getReady: 'Get ready',
  finished: 'Well run!',
  won: 'You win!',
  goalReached: 'Goal reached: {goal}',
  slowBest: 'Slow · best {score}',
  clearSlowBest: 'Clear slow best ({score})',
  expand: 'Expand',
  collapse: 'Collapse',
  music: 'Music',
  endless: 'Endless',
  journey: 'Journey',
  quest: 'Quest',
  scores: 'Score {score} · Best {best}',
  packets: 'Packets {count}',
  raceBest: 'Race your best',
  leaveRace: 'Leave the race',
  raceWon: 'You won by {points}',
  raceLost: 'The ghost won by {points}',
  raceTied: 'A tie',
  daily: 'Daily course, next at {time}',
  todayBest: 'Today’s best {score}',
  streak: 'Streak {days}',
  share: 'Share',
  copied: 'Link copied',
  challenge: 'I scored {score} in {name}. Can you beat that?',
  scoreCopied: 'Copied',
  joinRace: 'Join the race',
  brokenLink: 'The challenge link is incomplete.',
  foreignLink: 'The challenge link is for another game.',
  undoClear: 'Undo: bring back {score}',
  score: 'Score {score}',
  toPlay: '{press} to play',
};

/** The keys of the add-ons' strings, whose English comes with their scripts. */
const STAGED_KEYS = [
  'stageMeadow',
  'stageDesert',
  'stageCave',
  'stageSnow',
  'stageCity',
  'stageQueen',
  'journeyDescription',
  'journeyCues',
  'delivered',
  'nextLap',
] as const;

const QUEST_KEYS = [
  'questDescription',
  'stageNumber',
  'nearlyThere',
  'stars',
  'gentleKeyboard',
  'gentleMouse',
  'gentleTouch',
  'gentleGamepad',
  'gentleCues',
] as const;

const PROGRESS_KEYS = [
  'map',
  'practice',
  'locked',
  'reached',
  'starThrough',
  'starHearts',
  'starStomps',
  'starRings',
  'starPackets',
  'starCombo',
  'starClose',
  'starBoss',
  'starEarned',
  'starNext',
  'starTotal',
  'starPrice',
  'cap',
  'scarf',
  'helmet',
  'wings',
  'stop',
  'lap',
  'toJourney',
] as const;

const CAST_KEYS = ['ownName', 'ownDescription', 'ownPackets', 'ownBoss'] as const;

export type ProgressKey = (typeof PROGRESS_KEYS)[number];
export type CastKey = (typeof CAST_KEYS)[number];
export type QuestKey = (typeof QUEST_KEYS)[number];
export type StagedKey = (typeof STAGED_KEYS)[number];
export type StringKey = keyof typeof ENGLISH | StagedKey | QuestKey | ProgressKey | CastKey;
export const STRING_KEYS = /* @__PURE__ */ [
  /* @__PURE__ */ Object.keys(ENGLISH),
  STAGED_KEYS,
  QUEST_KEYS,
  PROGRESS_KEYS,
  CAST_KEYS,
].flat() as StringKey[];

/** Any of the visible and spoken strings. */
export type Strings = Partial<Record<StringKey, string>>;

export type Translate = (key: StringKey, values?: Record<string, string | number>) => string;

/** Looks a string up in each source in turn, then in English. */
export const translator =
  (...sources: (Strings | undefined)[]): Translate =>
  (key, values = {}) =>
    (
      [...sources, ENGLISH as Strings]
        .map((source) => source?.[key])
        .find((text) => typeof text === 'string') ?? key
    ).replace(/\{(\w+)\}/g, (placeholder, name: string) =>
      Object.hasOwn(values, name) ? `${values[name]}` : placeholder,
    );

/** Right to left if it has any Hebrew or Arabic letter, even after a key's Latin name. */
export const directionOf = (text: string): 'rtl' | 'ltr' =>
  /[\u0590-\u08ff]/.test(text) ? 'rtl' : 'ltr';
