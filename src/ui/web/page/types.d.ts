// What the server sends, as src/ui/web/messages.rs and src/view define it. Only `tsc` reads this.

type Colour = "red" | "green" | "yellow" | "blue";
type Pace = "slow" | "normal" | "fast" | "instant";
type Consent = "looking" | "accepted" | "start_now";
type TokenRef = { seat: number; token: number };
type Failure = { code: string; message: string };

type Standing = { turn: number | null; places: number[]; out: number[] };
type LudoPicture = Standing & { game: "ludo"; tokens: number[][]; safe: number[] };
type HogPicture = Standing & {
  game: "hog";
  scores: number[];
  at_risk: number | null;
  goal: number;
  dice: number;
};
type Picture = LudoPicture | HogPicture;

type GameEvent = { text: string; picture: Picture | null; past: boolean; repeated: boolean } & (
  | { event: "roll"; number: number; seat: number; dice: number[] }
  | ({ event: "move"; seat: number; owner: number; to: number; captured: TokenRef[] } & Walk)
  | { event: "hold"; seat: number }
  | { event: "chat"; from: string; message: string }
  | { event: "start" | "waiting" | "dropped" | "end" | "note" | "error" }
);

type RulesView = {
  game: string;
  title: string;
  lines: string[];
  options: Record<string, string | number | boolean>;
};
type Seat = {
  name: string;
  colour: Colour;
  bot: string | null;
  local: number | null;
  present: boolean;
  wins: number;
};
type Walk = { token: number; from: number; path: number[] };
type Landing = Walk & { to: number; captures: TokenRef[] };
type Offer = { choice: string; text: string; landing: Landing | null };
type Prompt = {
  id: number;
  seat: number;
  owner: number;
  text: string;
  offers: Offer[];
  stuck: { token: number; why: string }[];
  forced: boolean;
  hint: { best: string; reason: string; chances: { choice: string; chance: number }[] } | null;
};
type SeatDice = { faces: number[]; expected: number; longest_wait: number; wait_odds: number };
type RollCheck = {
  number: number;
  dice: number[];
  contributors: { name: string; share: string; mine: boolean }[];
  lines: string[];
};
type Outcome = { winner: number | null; text: string; can_rematch: boolean; rematch: number[] };
type GameView = {
  type: "game";
  id: string;
  rules: RulesView;
  seats: Seat[];
  picture: Picture;
  prompt: Prompt | null;
  waiting: { seats: number[]; text: string; can_go_on: boolean; agreed: boolean } | null;
  outcome: Outcome | null;
  hints: boolean;
  spectating: boolean;
  dropped: boolean;
  check: RollCheck | null;
  dice: { seats: SeatDice[] };
  trust: string[];
};
type LobbyPlayer = {
  name: string;
  party: number | null;
  bot: string | null;
  local: number | null;
  consent: Consent;
};
type LobbyView = {
  type: "lobby";
  name: string;
  rules: RulesView;
  seats: number;
  hints: boolean;
  players: LobbyPlayer[];
  opener: boolean;
  consent: Consent | null;
};
type Door = { name: string; port: number; invite: string; code?: string; command: string };
type View = {
  stage: { type: "connecting"; doing: string } | LobbyView | GameView;
  door: Door | null;
  chat: { from: string; text: string; mine: boolean }[];
  notice: string | null;
};

type NearbyTable = {
  name: string;
  game: string;
  seats: number;
  taken: number;
  private: boolean;
  started: boolean;
  invite: string;
  problem?: string;
};
type SavedGame = {
  handle: string;
  game: string;
  table: string;
  players: string[];
  status: "unfinished" | "finished" | "left" | "dropped" | "watched";
  winner: string | null;
  played: number;
};
type Replay = { rules: RulesView; seats: Seat[]; events: GameEvent[] };
type PlayerReview = {
  name: string;
  dice: SeatDice;
  luck: number;
  lost: number;
  mistakes: { roll: number; cost: number; text: string }[];
  lines: string[];
};
type Review = { players: PlayerReview[]; chart: number[][] };

type OptionSpec = {
  name: string;
  kind: { type: "switch" } | { type: "number"; min: number; max: number };
  needs: string | null;
  about: string;
};
type Preset = { name: string; about: string; rules: RulesView };
type GameEntry = { game: string; title: string; presets: Preset[]; options: OptionSpec[] };
type Catalogue = {
  games: GameEntry[];
  levels: { name: string; about: string }[];
  level: string;
  min_seats: number;
  max_seats: number;
};
type Settings = { name: string | null; pace: Pace; bell: boolean };
type Address = { label: string; url: string; qr: string[] };
type Guest = { id: number; name: string; present: boolean; player: number | null };

type Reply =
  | { type: "owner"; catalogue: Catalogue; settings: Settings }
  | { type: "visitor"; host: string | null }
  | { type: "guest"; host: string | null; name: string; token: string; pace: Pace }
  | { type: "update"; events: GameEvent[]; view: View; mine: number[] }
  | { type: "idle"; failure: Failure | null }
  | { type: "settings"; settings: Settings }
  | { type: "pace"; pace: Pace }
  | { type: "guests"; addresses: Address[]; guests: Guest[] }
  | { type: "rules"; rules: RulesView }
  | { type: "nearby"; tables: NearbyTable[] }
  | { type: "games"; games: SavedGame[] }
  | { type: "replay"; replay: Replay }
  | { type: "review"; review: Review }
  | ({ type: "refused" } & Failure)
  | { type: "beat" }
  | { type: "bye"; message: string };

// The page's own.

type Child = import("./dom.js").Tag | string | number | false | null | undefined | Child[];
type Point = [x: number, y: number];

/** What is being acted out on the board, for `ms`. A new `id` starts its animation afresh. */
type Act = { id: number; ms: number } & (
  | { kind: "throw" }
  | { kind: "score"; before: number[] }
  | ({ kind: "walk"; seat: number } & Walk)
  | { kind: "land"; seat: number; to: number; victims: (TokenRef & { from: number })[] }
);
