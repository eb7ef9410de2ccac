// Generated from the Rust types by: FAIRROLL_WRITE_TYPES=1 cargo test --lib typescript

type Absent = "stand_in" | "forfeit";
type Action = "accept" | "start_now" | "wait_for_more" | "add_player" | "turn_away" | "hint" | "go_on" | "away" | "back" | "nudge" | "let_in" | "sit" | "change_game" | "colour" | "rematch" | "review" | "replay" | "chat" | "exit";
type ActionView = { action: Action, label: string, };
type AddressView = { label: string, url: string, qr: Array<string>, };
type Banner = { seat: number, text: Phrase, };
type Beat = { millis: number, } & ({ "act": "begin", picture: Picture, }
  | { "act": "throw", seat: number, faces: Array<number>, }
  | { "act": "walk", mover: TokenRef, from: number, path: Array<number>, }
  | { "act": "strike", mover: TokenRef, }
  | { "act": "send_back", victims: Array<[TokenRef, number]>, }
  | { "act": "arrive", mover: TokenRef, }
  | { "act": "tell", told: Told, picture: Picture, past: boolean, repeated: boolean, }
  | { "act": "cheer", banner: Banner, });
type Catalogue = { games: Array<GameEntry>, levels: Array<LevelEntry>, level: Level, reaches: Array<ReachEntry>, min_seats: number, max_seats: number, };
type Chair = { kind: ChairKind, name: string, guest: number | null, level: Level | null, colour: Colour | null, };
type ChairKind = "person" | "guest" | "open" | "bot";
type ChatLine = { from: string, text: string, mine: boolean, };
type Choice = string;
type ChoiceChance = { choice: Choice, chance: number, };
type Colour = "red" | "green" | "yellow" | "blue";
type Consent = "looking" | "accepted" | "start_now";
type Contributor = { name: Phrase, share: string, mine: boolean, };
type Dice = number[];
type DiceReport = { seats: Array<SeatDice>, lines: Array<Array<Phrase>>, };
type DraftView = { rules: RulesView, changed_rules: number, can_add: Array<ChairKind>, is_table: boolean, default_names: Array<string>, preset: string, chairs: Array<Chair>, level: Level, hints: boolean, clock: number | null, absent: Absent, is_change: boolean, table_name: string, reach: Reach, address: string, };
type DropCause = "cheating" | "left" | "silence";
type Edit = { "game": Game }
  | { "preset": string }
  | { "rule": [string, string] }
  | { "add": ChairKind }
  | { "remove": number }
  | { "name": [number, string] }
  | { "level": Level }
  | { "bot_level": [number, Level] }
  | { "colour": [number, Colour | null] }
  | { "clock": number | null }
  | { "absent": Absent }
  | { "hints": boolean }
  | { "table_name": string }
  | { "reach": Reach }
  | { "address": string };
type ErrorCode = "bad_input" | "illegal_choice" | "not_your_turn" | "not_now" | "no_such_table" | "no_such_game" | "table_full" | "table_closed" | "turned_away" | "needs_code" | "wrong_code" | "version" | "network" | "storage" | "bad_record" | "dropped";
type Failure = { code: ErrorCode, message: Phrase, };
type Finale = { places: Array<Place>, highlights: Array<GameHighlight>, };
type Game = "ludo" | "hog";
type GameEntry = { game: Game, title: Phrase, presets: Array<PresetEntry>, options: Array<OptionSpec>, groups: Array<[Phrase, Array<OptionSpec>]>, };
type GameEvent = { text: Phrase, picture: Picture | null, past: boolean, repeated: boolean, } & ({ "event": "table" } & Invitation
  | { "event": "lobby", players: Array<string>, seats: number, }
  | { "event": "start", id: string, game: Game, rules: { [key in string]: JsonValue }, seats: Array<StartSeat>, record: string, }
  | { "event": "ask", seat: number, choices: Array<Choice>, state: Position, dice: Array<number>, }
  | { "event": "roll", number: number, seat: number, dice: Dice, stand_in?: boolean, }
  | { "event": "move", seat: number, owner: number, token: number, from: number, to: number, path: Array<number>, captured: Array<TokenRef>, stand_in?: boolean, }
  | { "event": "hold", seat: number, stand_in?: boolean, }
  | { "event": "away", seats: Array<number>, }
  | { "event": "back", seats: Array<number>, }
  | { "event": "hurry", seat: number, }
  | { "event": "waiting", seats: Array<number>, }
  | { "event": "dropped", seats: Array<number>, cause: DropCause, state: Position, }
  | { "event": "end", winner: number | null, winners: Array<number>, state: Position, head: string, }
  | { "event": "chat", from: string, message: string, }
  | { "event": "note", message: Phrase, }
  | { "event": "error", code: ErrorCode, message: Phrase, });
type GameHighlight = { roll: number, seat: number, text: Phrase, };
type GameView = { id: string, record: string, rules: RulesView, seats: Array<SeatView>, picture: Picture, prompt: Prompt | null, waiting: Waiting | null, outcome: Outcome | null, hints: boolean, spectating: boolean, dropped: boolean, check: RollCheck | null, dice: DiceReport, trust: Array<Phrase>, timer: Timer | null, stand_ins: boolean, deserted: boolean, can_nudge: boolean, knocking: boolean, };
type Group = "starting" | "board" | "rolls" | "winning";
type GuestId = number;
type GuestView = { id: GuestId, name: Name, present: boolean, player: number | null, claimed: boolean, };
type Hint = { best: Choice, reason: Phrase, aim: Phrase, chances: Array<ChoiceChance>, };
type Invitation = { name: string, port: number, invite: string, code: string | null, command: string, };
type JsonValue = number | string | boolean | Array<JsonValue>
  | { [key in string]: JsonValue } | null;
type Label = string;
type Landing = { token: number, from: number, to: number, path: Array<number>, captures: Array<TokenRef>, };
type Language = string;
type LeftOut = { claims: number, own_copies: number, unreadable: number, };
type Level = "random" | "easy" | "normal" | "expert";
type LevelEntry = { name: Level, about: Phrase, };
type LobbyPlayer = { name: string, party: number | null, colour: Colour | null, bot: Level | null, local: number | null, consent: Consent, };
type LobbyView = { name: string, rules: RulesView, seats: number, hints: boolean, players: Array<LobbyPlayer>, opener: boolean, consent: Consent | null, customs: Array<Phrase>, can_change: boolean, };
type Mistake = { roll: number, played: Choice, better: Choice, cost: number, text: Phrase, };
type Name = string;
type NearbyView = { visit: Visit | null, name: string, game: string, seats: number, taken: number, private: boolean, started: boolean, invite: string, problem: Phrase | null, };
type NoticeView = { text: string, is_failure: boolean, is_chat: boolean, };
type Offer = { choice: Choice, text: Phrase, landing: Landing | null, };
type OptionKind = { "type": "switch" }
  | { "type": "number", min: number, max: number, }
  | { "type": "variant", max: number, };
type OptionSpec = { name: string, kind: OptionKind, classic: number, needs: string | null, excludes: string | null, group: Group, label: Label, about: Label, };
type Outcome = { winner: number | null, winners: Array<number>, text: Phrase, finale: Finale, can_rematch: boolean, rematch: Array<number>, rematch_asked: boolean, next: LobbyView | null, };
type Pace = "slow" | "normal" | "fast" | "instant";
type Period = { until: number, played: number, won: number, luck: number, mistakes: number, };
type Phrase = string;
type Picture = { turn: number | null, places: Array<number>, out: Array<number>, } & ({ "game": "ludo", tokens: Array<Array<number>>, safe: Array<number>, open: Array<boolean> | null, teams: boolean, home_to_win: number, }
  | { "game": "hog", scores: Array<number>, at_risk: number | null, goal: number, dice: number, });
type Place = { seat: number, rank: number, text: Phrase, };
type PlayerReview = { name: string, dice: SeatDice, luck: number, lost: number, mistakes: Array<Mistake>, lines: Array<Phrase>, };
type Position = { turn: number, tokens: Array<Array<number>>, open?: Array<boolean> | null, }
  | { turn: number, scores: Array<number>, at_risk: number, };
type PresetEntry = { name: string, about: Label, rules: RulesView, };
type Prompt = { id: number, seat: number, owner: number, text: Phrase, offers: Array<Offer>, stuck: Array<StuckToken>, forced: boolean, hint: Hint | null, };
type Reach = "nearby" | "private" | "internet";
type ReachEntry = { reach: Reach, label: Phrase, about: Phrase, };
type Recipe = { game: Game, preset: string, rules: Array<string>, people: Array<string>, open: number, bots: number, level: Level, hints: boolean, private: boolean, levels: Array<Level>, colours: Array<number | null>, clock: number | null, absent: Absent, };
type Replay = { rules: RulesView, seats: Array<SeatView>, events: Array<GameEvent>, };
type Reply = { "type": "owner", catalogue: Catalogue, timing: Timing, settings: Settings, }
  | { "type": "visitor", host: Name | null, }
  | { "type": "guest", host: Name | null, name: Name, token: Token, pace: Pace, timing: Timing, }
  | { "type": "update", events: Array<GameEvent>, view: View, mine: Array<number>, screen: TableScreen, }
  | { "type": "idle", failure: Failure | null, paused: boolean, }
  | { "type": "draft", draft: DraftView, }
  | { "type": "said" }
  | { "type": "settings", settings: Settings, }
  | { "type": "pace", pace: Pace, }
  | { "type": "guests", addresses: Array<AddressView>, guests: Array<GuestView>, }
  | { "type": "rules", rules: RulesView, }
  | { "type": "nearby", tables: Array<NearbyView>, }
  | { "type": "games", games: Array<SavedGame>, search: string, }
  | { "type": "standings", standings: Standings, notes: Array<Phrase>, }
  | { "type": "proof", lines: Array<Phrase>, file_name: string, record: string, }
  | { "type": "replay", replay: Replay, beats: Array<Array<Beat>>, }
  | { "type": "review", review: Review, }
  | { "type": "refused" } & Failure
  | { "type": "beat" }
  | { "type": "bye", message: string, };
type Review = { players: Array<PlayerReview>, chart: Array<Array<number>>, finale: Finale | null, };
type Rival = { name: Phrase, bot: Level | null, played: number, won: number, lost: number, };
type RollCheck = { number: number, dice: Dice, contributors: Array<Contributor>, lines: Array<Phrase>, };
type RuleSet = { name: Name, game: string, preset: string, rules: Array<string>, };
type RuleSets = Array<RuleSet>;
type RulesView = { game: Game, title: Phrase, about: Phrase, lines: Array<Phrase>, options: { [key in string]: JsonValue }, };
type SavedGame = { id: string, handle: string, game: Game, table: string, title: Phrase, players: Array<string>, bots: Array<Level | null>, status: SavedStatus, winner: string | null, winners: Array<string>, result: Phrase, rolls: number | null, claim: boolean, own_copy: boolean, took_part: boolean, played: number, record: string, };
type SavedStatus = "unfinished" | "finished" | "left" | "dropped" | "watched";
type SeatDice = { faces: [number, number, number, number, number, number], expected: number, longest_wait: number, wait_odds: number, rolls: number, single_ones: number, doubles: number, };
type SeatView = { name: string, colour: Colour, bot: Level | null, local: number | null, present: boolean, away: boolean, wins: number, };
type Settings = { name: Name | null, lang: Language | null, pace: Pace, bell: boolean, ascii: boolean, auto_roll: boolean, last: Recipe | null, rule_sets: RuleSets, };
type Stage = { "type": "connecting", doing: Phrase, }
  | { "type": "lobby" } & LobbyView
  | { "type": "game" } & GameView
  | { "type": "closed", failure: Failure | null, };
type Standing = { name: string, game: Game, streak: number, best_streak: number, rivals: Array<Rival>, periods: Array<Period>, until: number, played: number, won: number, luck: number, mistakes: number, };
type Standings = { games: number, left_out: LeftOut, players: Array<Standing>, };
type StartSeat = { name: string, mine: boolean, };
type StuckToken = { token: number, why: Phrase, };
type TableScreen = { beats: Array<Beat>, notices: Array<NoticeView>, ring: boolean, offers: Array<ActionView>, status: string | null, forced: Choice | null, forced_or_roll: Choice | null, refusals: Array<[Choice, string]>, way_out: WayOut, };
type Timer = { seat: number, seconds: number, limit: number | null, urgent: boolean, };
type Timing = { tempos: Array<[Pace, number]>, hurry_beats: number, catch_up_beats: number, forced_millis: number, };
type Token = string;
type TokenRef = { seat: number, token: number, };
type Told = { seat: number | null, text: Phrase, };
type View = { stage: Stage, door: Invitation | null, chat: Array<ChatLine>, open_chat: boolean, notice: Phrase | null, };
type Visit = "join" | "watch";
type Waiting = { seats: Array<number>, text: Phrase, can_go_on: boolean, agreed: boolean, };
type WayOut = "free" | "close_table" | "pause_or_leave";
