// Generated from the Rust types by: FAIRROLL_WRITE_TYPES=1 cargo test --lib typescript

type Absent = "stand_in" | "forfeit";
type AccessToken = string;
type Action = "accept" | "start_now" | "wait_for_more" | "add_player" | "turn_away" | "hint" | "take_back" | "go_on" | "away" | "back" | "resign" | "take_seat" | "nudge" | "let_in" | "sit" | "change_game" | "colour" | "rematch" | "review" | "replay" | "chat" | "exit";
type ActionView = { action: Action, label: Phrase, };
type AddressView = { label: string, url: string, is_for_members: boolean, qr: Array<string>, };
type Banner = { seat: number, text: Phrase, };
type Beat = { millis: number, } & ({ "act": "begin", picture: Picture, }
  | { "act": "throw", seat: number, faces: Array<number>, }
  | { "act": "walk", mover: TokenRef, from: number, path: Array<number>, }
  | { "act": "strike", mover: TokenRef, }
  | { "act": "send_back", victims: Array<[TokenRef, number]>, }
  | { "act": "arrive", mover: TokenRef, }
  | { "act": "tell", told: StoryLine, picture: Picture, past: boolean, repeated: boolean, }
  | { "act": "cheer", banner: Banner, });
type Catalogue = { games: Array<GameEntry>, featured: Array<Featured>, levels: Array<LevelEntry>, level: Level, reaches: Array<ReachEntry>, min_seats: number, max_seats: number, };
type Chair = { kind: ChairKind, name: string, guest: number | null, level: Level | null, colour: Colour | null, };
type ChairKind = "person" | "guest" | "open" | "bot";
type ChatLine = { from: string, text: string, mine: boolean, };
type Choice = string;
type ChoiceChance = { choice: Choice, chance: number, percent: string, standing: Phrase, };
type Colour = "red" | "green" | "yellow" | "blue" | "purple" | "cyan";
type Comparison = { choice: Choice, best: Choice, is_right: boolean, verdict: Phrase, played: Phrase, better: Phrase | null, why: Phrase, };
type Consent = "looking" | "accepted" | "start_now";
type Contributor = { name: Phrase, share: string, mine: boolean, };
type Dialog = { title: Phrase, options: Array<DialogOption>, };
type DialogEffect = { "intent": "goodbye" }
  | { "intent": "pause" }
  | { "intent": "leave" }
  | { "intent": "go_on" }
  | { "intent": "away", players: Array<number>, }
  | { "intent": "back", players: Array<number>, }
  | { "intent": "resign", players: Array<number>, then_rematch: boolean, }
  | { "intent": "ask_who_resigns" };
type DialogOption = { label: Phrase, about: Phrase, effect: DialogEffect, };
type Dice = number[];
type DiceReport = { seats: Array<SeatDice>, lines: Array<Array<Phrase>>, };
type DraftView = { rules: RulesView, clock: number | null, presets: Array<NamedRules>, changed_rules: number, suggestion: Phrase | null, can_add: Array<ChairKind>, is_table: boolean, default_names: Array<Phrase>, is_shared: boolean, policy: Array<Phrase>, preset: string, chairs: Array<Chair>, level: Level, hints: boolean, absent: Absent, is_change: boolean, table_name: string, reach: Reach, address: string, };
type DropCause = "cheating" | "resigned" | "left" | "silence";
type Edit = { "game": Game }
  | { "preset": string }
  | { "rule": [string, string] } | "shorten"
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
type Featured = { game: Game, preset: string, title: Label, about: Label, };
type Finale = { places: Array<Placing>, highlights: Array<GameHighlight>, };
type Game = "ludo" | "hog";
type GameEntry = { game: Game, title: Phrase, presets: Array<PresetEntry>, options: Array<OptionSpec>, groups: Array<[Phrase, Array<OptionSpec>]>, };
type GameEvent = { text: Phrase, picture: Picture | null, past: boolean, repeated: boolean, } & ({ "event": "table" } & Invitation
  | { "event": "lobby", players: Array<string>, seats: number, }
  | { "event": "start", id: string, game: Game, rules: { [key in string]: JsonValue }, seats: Array<StartSeat>, record: string, }
  | { "event": "ask", seat: number, choices: Array<Choice>, state: Position, dice: Array<number>, }
  | { "event": "roll", number: number, seat: number, dice: Dice, stand_in?: boolean, }
  | { "event": "move", seat: number, owner: number, token: number, from: number, to: number, path: Array<number>, captured: Array<TokenRef>, stand_in?: boolean, }
  | { "event": "hold", seat: number, stand_in?: boolean, }
  | { "event": "taken_back", seat: number, }
  | { "event": "away", seats: Array<number>, }
  | { "event": "back", seats: Array<number>, }
  | { "event": "hurry", seat: number, }
  | { "event": "waiting", seats: Array<number>, counts: boolean, offers_seat: boolean, }
  | { "event": "dropped", seats: Array<number>, cause: DropCause, state: Position, }
  | { "event": "end", winner: number | null, winners: Array<number>, counts: boolean, state: Position, head: string, }
  | { "event": "chat", from: string, message: string, }
  | { "event": "note", message: Phrase, }
  | { "event": "error", code: ErrorCode, message: Phrase, });
type GameHighlight = { roll: number, seat: number, text: Phrase, };
type GameOutcome = { winner: number | null, winners: Array<number>, counts: boolean, text: Phrase, finale: Finale, can_rematch: boolean, rematch: Array<number>, rematch_asked: boolean, next: LobbyView | null, next_changes: Array<Phrase>, };
type GameView = { id: string, record: string, rules: RulesView, seats: Array<SeatView>, picture: Picture, prompt: Prompt | null, tentative: Tentative | null, waiting: Waiting | null, outcome: GameOutcome | null, hints: boolean, spectating: boolean, dropped: boolean, side_game: boolean, closing_concedes: boolean, check: RollCheck | null, dice: DiceReport, trust: Array<Phrase>, timer: Timer | null, stand_ins: boolean, deserted: boolean, can_nudge: boolean, knocking: boolean, };
type Group = "starting" | "board" | "rolls" | "winning";
type GuestId = number;
type GuestView = { id: GuestId, name: Name, present: boolean, player: number | null, likely_player: number | null, claimed: boolean, };
type Hint = { best: Choice, reason: Phrase, aim: Phrase, chances: Array<ChoiceChance>, };
type Invitation = { name: string, port: number, invite: string, code: string | null, command: string, link: string | null, distant: boolean, };
type JsonValue = number | string | boolean | Array<JsonValue>
  | { [key in string]: JsonValue } | null;
type Label = string;
type Landing = { token: number, from: number, to: number, path: Array<number>, captures: Array<TokenRef>, };
type Language = string;
type LeftOut = { unfinished: number, own_copies: number, claims: number, watched: number, copies: number, unreadable: number, };
type Lesson = { id: number, title: Phrase, caption: Phrase, seats: Array<SeatView>, picture: Picture, dice: Array<number>, prompt: Prompt, played: Choice | null, comparisons: Array<Comparison>, };
type Level = "random" | "easy" | "normal" | "expert";
type LevelEntry = { name: Level, about: Phrase, };
type LobbyPlayer = { name: string, party: number | null, colour: Colour | null, bot: Level | null, local: number | null, is_newcomer: boolean, consent: Consent, };
type LobbyView = { name: string, rules: RulesView, seats: number, hints: boolean, players: Array<LobbyPlayer>, opener: boolean, consent: Consent | null, policy: Array<Phrase>, };
type Mistake = { roll: number, played: Choice, better: Choice, cost: number, text: Phrase, };
type Name = string;
type NamedRules = { name: string, label: Phrase, about: Phrase, is_saved: boolean, };
type NearbyView = { visit: Visit | null, name: string, game: string, seats: number, taken: number, private: boolean, started: boolean, invite: string, problem: Phrase | null, };
type NoticeView = { text: Phrase, is_failure: boolean, said: string | null, };
type OfferedChoice = { choice: Choice, text: Phrase, landing: Landing | null, };
type OptionKind = { "type": "switch" }
  | { "type": "number", min: number, max: number, }
  | { "type": "variant", max: number, };
type OptionSpec = { name: string, kind: OptionKind, classic: number, needs: string | null, excludes: string | null, group: Group, label: Label, about: Label, };
type Pace = "slow" | "normal" | "fast" | "instant";
type Period = { until: number, played: number, won: number, luck: number, mistakes: number, };
type Phrase = string;
type Picture = { turn: number | null, places: Array<number>, out: Array<number>, } & ({ "game": "ludo", arms: number, tokens: Array<Array<number>>, safe: Array<number>, open: Array<boolean> | null, teams: boolean, home_to_win: number, }
  | { "game": "hog", scores: Array<number>, at_risk: number | null, goal: number, dice: number, });
type Placing = { seat: number, rank: number, text: Phrase, };
type PlayerResults = { name: string, game: Game, mine: boolean, places: Array<number>, unfinished: number, unfinished_behind: number, streak: number, best_streak: number, rivals: Array<Rival>, periods: Array<Period>, until: number, played: number, won: number, luck: number, mistakes: number, };
type PlayerReview = { name: string, dice: SeatDice, luck: number, lost: number, mistakes: Array<Mistake>, lines: Array<Phrase>, };
type Position = { turn: number, tokens: Array<Array<number>>, open?: Array<boolean> | null, }
  | { turn: number, scores: Array<number>, at_risk: number, };
type PresetEntry = { name: string, title: Label, about: Label, rules: RulesView, };
type Progress = { doing: Label, percent: number, };
type Prompt = { id: number, seat: number, owner: number, text: Phrase, offers: Array<OfferedChoice>, stuck: Array<StuckToken>, forced: boolean, hint: Hint | null, };
type Reach = "nearby" | "private" | "internet";
type ReachEntry = { reach: Reach, label: Phrase, about: Phrase, };
type Replay = { rules: RulesView, seats: Array<SeatView>, events: Array<GameEvent>, side_game: boolean, };
type Reply = { "type": "owner", catalogue: Catalogue, timing: Timing, settings: Settings, }
  | { "type": "visitor", host: Name | null, }
  | { "type": "guest", host: Name | null, name: Name, token: AccessToken, pace: Pace, timing: Timing, }
  | { "type": "update", events: Array<GameEvent>, view: View, mine: Array<number>, screen: TabUpdate, }
  | { "type": "idle", failure: Failure | null, paused: boolean, warning: Phrase | null, }
  | { "type": "draft", draft: DraftView, }
  | { "type": "last_game", title: Phrase | null, }
  | { "type": "set_name_taken", name: Name, }
  | { "type": "done", message: Phrase, }
  | { "type": "changed" }
  | { "type": "said" }
  | { "type": "settings", settings: Settings, }
  | { "type": "pace", pace: Pace, }
  | { "type": "guests", addresses: Array<AddressView>, guests: Array<GuestView>, }
  | { "type": "qr", link: string, rows: Array<string>, }
  | { "type": "rules", rules: RulesView, }
  | { "type": "nearby", tables: Array<NearbyView>, }
  | { "type": "games", games: Array<SavedGame>, search: string, }
  | { "type": "standings", standings: Standings, notes: Array<Phrase>, }
  | { "type": "proof", lines: Array<Phrase>, file_name: string, record: string, }
  | { "type": "replay", replay: Replay, beats: Array<Array<Beat>>, }
  | { "type": "review", review: Review, lessons: Array<Lesson>, }
  | { "type": "chances", from: number, chances: Array<Array<number>>, }
  | { "type": "practice", lessons: Array<Lesson>, }
  | { "type": "progress", progress: Progress, }
  | { "type": "refused" } & Failure
  | { "type": "beat" }
  | { "type": "bye", message: Phrase, };
type Review = { summary: Array<Phrase>, turning_point: number | null, players: Array<PlayerReview>, chart: Array<Array<number>>, finale: Finale | null, side_game: boolean, };
type Rival = { name: Phrase, bot: Level | null, played: number, won: number, lost: number, };
type RollCheck = { number: number, dice: Dice, contributors: Array<Contributor>, lines: Array<Phrase>, };
type RuleSet = { name: Name, game: string, preset: string, rules: Array<string>, };
type RuleSets = Array<RuleSet>;
type RulesView = { game: Game, title: Phrase, about: Phrase, lines: Array<Phrase>, options: { [key in string]: JsonValue }, };
type SavedGame = { id: string, handle: string, game: Game, table: string, title: Phrase, players: Array<string>, company: Phrase, bots: Array<Level | null>, mine: Array<boolean>, status: SavedStatus, winner: string | null, winners: Array<string>, left: Array<string>, result: Phrase, rolls: number | null, counts: boolean, claim: boolean, own_copy: boolean, took_part: boolean, elsewhere: boolean, played: number, record: string, };
type SavedSetup = { game: Game, preset: string, rules: Array<string>, people: Array<string>, open: number, bots: number, level: Level, hints: boolean, private: boolean, levels: Array<Level>, colours: Array<number | null>, clock: number | null, absent: Absent, };
type SavedStatus = "unfinished" | "finished" | "left" | "dropped" | "watched";
type SeatDice = { faces: [number, number, number, number, number, number], expected: number, longest_wait: number, wait_odds: number, rolls: number, single_ones: number, doubles: number, };
type SeatView = { name: string, colour: Colour, bot: Level | null, local: number | null, present: boolean, away: boolean, wins: number, };
type Settings = { name: Name | null, lang: string | null, pace: Pace, bell: boolean, ascii: boolean, auto_roll: boolean, take_back: number, last: SavedSetup | null, rule_sets: RuleSets, site: Site | null, relay: string | null, };
type Site = string;
type Stage = { "type": "connecting", doing: Phrase, }
  | { "type": "lobby" } & LobbyView
  | { "type": "game" } & GameView
  | { "type": "closed", failure: Failure | null, };
type Standings = { games: number, left_out: LeftOut, players: Array<PlayerResults>, };
type StartSeat = { name: string, mine: boolean, };
type StoryLine = { seat: number | null, text: Phrase, };
type StuckToken = { token: number, why: Phrase, };
type TabUpdate = { beats: Array<Beat>, notices: Array<NoticeView>, ring: boolean, catch_up_millis: number | null, offers: Array<ActionView>, status: Phrase | null, forced: Choice | null, forced_or_roll: Choice | null, refusals: Array<[Choice, Phrase]>, moments: Array<[Choice, number]>, way_out: WayOut, leave: Dialog | null, resign: Dialog | null, away: Dialog | null, way_on: DialogOption | null, resting: Array<number> | null, colourable: Array<number>, turnable: Array<number>, };
type Tentative = { prompt: number, seat: number, awaits_next: boolean, };
type Timer = { seat: number, seconds: number, limit: number | null, urgent: boolean, };
type Timing = { tempos: Array<[Pace, number]>, hurry_beats: number, catch_up_beats: number, forced_millis: number, doze_millis: number, take_back_seconds: Array<number>, };
type TokenRef = { seat: number, token: number, };
type View = { stage: Stage, door: Invitation | null, chat: Array<ChatLine>, notice: Phrase | null, };
type Visit = "join" | "watch";
type Waiting = { seats: Array<number>, text: Phrase, can_go_on: boolean, agreed: boolean, counts: boolean, offers_seat: boolean, };
type WayOut = "free" | "close_table" | "pause_or_leave";
type Words = { language: Language, is_right_to_left: boolean, languages: Array<[Language, string]>, messages: Record<string, Part[]>, };
type Messages = {
  "page-loading": [],
  "page-no-script": [],
  "page-comma": [],
  "page-language": [],
  "page-title-your-turn": [],
  "page-back": [],
  "page-dismiss": [],
  "page-close": [],
  "page-leave": [],
  "page-copy": [{ what: Argument }],
  "page-copied": [],
  "page-selected": [],
  "page-your-name": [],
  "page-player": [],
  "page-players": [],
  "page-frame-ended": [],
  "page-frame-busy": [],
  "page-frame-watch-title": [],
  "page-frame-guests": [],
  "page-frame-guests-counted": [{ count: Argument }],
  "page-frame-connecting": [],
  "page-frame-connecting-advice": [],
  "page-frame-connection-lost": [],
  "page-home-title": [],
  "page-home-tagline": [],
  "page-home-play": [{ game: Argument }],
  "page-home-game-about": [{ game: Argument }],
  "page-home-unfinished": [],
  "page-home-repeat-last": [],
  "page-home-repeat": [],
  "page-home-phones": [],
  "page-home-phones-about": [],
  "page-home-host": [],
  "page-home-host-about": [],
  "page-home-nearby-about": [],
  "page-home-saved-about": [],
  "page-home-practise-about": [],
  "page-home-standings-about": [],
  "page-home-rules-about": [],
  "page-setup-title": [],
  "page-setup-change-title": [],
  "page-setup-player-name": [{ number: Argument }],
  "page-setup-remove-player": [{ number: Argument }],
  "page-setup-person": [],
  "page-setup-bot": [],
  "page-setup-open-seat": [],
  "page-setup-open-seat-about": [],
  "page-setup-guest-seat": [],
  "page-setup-level": [],
  "page-setup-level-name": [{ level: Argument }],
  "page-setup-game": [],
  "page-setup-preset": [],
  "page-setup-house-rules": [],
  "page-setup-house-rules-changed": [{ count: Argument }],
  "page-setup-read-rules": [],
  "page-setup-hints": [],
  "page-setup-hints-about": [],
  "page-setup-clock": [],
  "page-setup-clock-seconds": [{ seconds: Argument }],
  "page-setup-absent": [],
  "page-setup-absent-name": [{ absent: Argument }],
  "page-setup-each-seat": [],
  "page-setup-each-level": [],
  "page-setup-numbered-bot": [{ number: Argument }],
  "page-setup-level-of": [{ name: Argument }],
  "page-setup-colour-of": [{ name: Argument }],
  "page-setup-any-colour": [],
  "page-setup-colour": [{ colour: Argument }],
  "page-setup-partners": [],
  "page-setup-table": [],
  "page-setup-table-name": [],
  "page-setup-table-name-default": [],
  "page-setup-reach": [],
  "page-setup-by-relay": [],
  "page-setup-address": [],
  "page-setup-address-example": [],
  "page-setup-address-about": [],
  "page-setup-open": [],
  "page-setup-start": [],
  "page-setup-offer": [],
  "page-sets-name": [],
  "page-sets-save": [],
  "page-sets-forget": [{ name: Argument }],
  "page-sets-ask-replace": [{ name: Argument }],
  "page-sets-ask-forget": [{ name: Argument }],
  "page-sets-keep": [],
  "page-sets-replace-confirm": [],
  "page-sets-forget-confirm": [],
  "page-nearby-title": [],
  "page-nearby-list": [],
  "page-nearby-searching": [],
  "page-nearby-started": [],
  "page-nearby-private": [],
  "page-nearby-join": [],
  "page-nearby-watch": [],
  "page-nearby-only-watch": [],
  "page-nearby-code-title": [],
  "page-nearby-code": [],
  "page-nearby-code-ask": [],
  "page-nearby-code-about": [],
  "page-nearby-code-confirm": [],
  "page-nearby-invite-title": [],
  "page-nearby-invite-field": [],
  "page-nearby-invite-confirm": [],
  "page-lobby-seats": [{ seats: Argument, taken: Argument }],
  "page-lobby-consent": [{ consent: Argument }],
  "page-lobby-add-name": [],
  "page-lobby-add": [],
  "page-lobby-empty-seat": [],
  "page-lobby-remove": [{ name: Argument }],
  "page-lobby-invite-title": [],
  "page-lobby-command": [],
  "page-lobby-command-distant": [],
  "page-lobby-code": [],
  "page-lobby-invite": [],
  "page-lobby-scan": [],
  "page-lobby-scan-link": [],
  "page-lobby-share": [],
  "page-lobby-share-text": [],
  "page-lobby-share-words": [{ code: Argument }],
  "page-lobby-link": [],
  "page-lobby-hints-on": [],
  "page-lobby-hints-off": [],
  "page-lobby-next-game": [{ game: Argument }],
  "page-lobby-ready": [{ names: Argument }],
  "page-game-turn": [{ name: Argument }],
  "page-game-token": [{ token: Argument }],
  "page-game-chance": [{ aim: Argument, percent: Argument, standing: Argument }],
  "page-game-stuck": [{ tokens: Argument, why: Argument }],
  "page-game-hint-reason": [{ choice: Argument, reason: Argument }],
  "page-game-exit": [],
  "page-game-too-late": [],
  "page-game-phone-away": [{ name: Argument }],
  "page-game-play-for": [{ name: Argument }],
  "page-game-give-seat": [{ name: Argument }],
  "page-game-scan": [],
  "page-game-check-roll": [],
  "page-game-captured": [],
  "page-game-dice": [{ dice: Argument, first: Argument, second: Argument }],
  "page-game-no-roll": [],
  "page-game-story": [],
  "page-game-controls": [],
  "page-game-place": [{ rank: Argument }],
  "page-game-partner": [{ name: Argument }],
  "page-game-out": [],
  "page-game-away": [],
  "page-game-guest": [],
  "page-game-you": [],
  "page-game-this-screen": [],
  "page-game-bot": [{ level: Argument }],
  "page-game-wins": [{ count: Argument }],
  "page-game-at-risk": [{ points: Argument }],
  "page-game-goal": [{ goal: Argument }],
  "page-game-tokens-home": [],
  "page-game-side-game": [],
  "page-game-wait-or-go-on": [{ about: Argument }],
  "page-game-seconds-left": [{ seconds: Argument }],
  "page-game-seconds-waited": [{ seconds: Argument }],
  "page-board-title": [],
  "page-board-pieces": [{ colour: Argument }],
  "page-board-tokens": [{ name: Argument, pieces: Argument, tokens: Argument }],
  "page-board-yard": [{ token: Argument }],
  "page-board-home": [{ token: Argument }],
  "page-board-column": [{ left: Argument, token: Argument }],
  "page-board-ring": [{ left: Argument, token: Argument }],
  "page-board-column-shut": [],
  "page-chat-title": [],
  "page-chat-prompt": [],
  "page-chat-field": [],
  "page-chat-send": [],
  "page-chat-offline": [],
  "page-chat-reactions": [],
  "page-chat-reaction": [{ name: Argument }],
  "page-fairness-title": [],
  "page-fairness-roll": [{ dice: Argument, first: Argument, number: Argument, second: Argument }],
  "page-fairness-own-dealer": [],
  "page-fairness-dealers": [],
  "page-fairness-closed": [],
  "page-fairness-no-rolls": [],
  "page-fairness-tally": [],
  "page-fairness-tally-key": [],
  "page-fairness-face-count": [{ count: Argument, face: Argument }],
  "page-fairness-face-counts": [{ average: Argument, counts: Argument }],
  "page-proof-title": [],
  "page-proof-busy": [],
  "page-proof-download": [],
  "page-leave-guest-title": [],
  "page-leave-guest-about": [],
  "page-leave-table-title": [],
  "page-leave-table-confirm": [],
  "page-leave-close-about": [],
  "page-guests-title": [],
  "page-guests-scan": [],
  "page-guests-qr": [],
  "page-guests-send-address": [],
  "page-guests-network": [],
  "page-guests-network-about": [],
  "page-guests-empty": [],
  "page-guests-move-about": [{ name: Argument }],
  "page-guests-move": [{ name: Argument }],
  "page-guests-move-cancel": [],
  "page-guests-watches": [],
  "page-guests-plays": [{ name: Argument }],
  "page-guests-seat": [{ name: Argument }],
  "page-guests-connected": [],
  "page-guests-away": [],
  "page-guests-remove-title": [{ name: Argument }],
  "page-guests-remove-about": [],
  "page-guests-remove-cancel": [],
  "page-guests-remove-confirm": [],
  "page-guests-closed": [],
  "page-guests-stop": [],
  "page-guests-reopen": [],
  "page-guests-done": [],
  "page-guest-title": [{ host: Argument }],
  "page-guest-title-unnamed": [],
  "page-guest-sit": [],
  "page-guest-trust": [{ host: Argument }],
  "page-guest-trust-unnamed": [],
  "page-guest-admitted": [{ name: Argument }],
  "page-guest-paused": [],
  "page-guest-waiting": [],
  "page-saved-title": [],
  "page-saved-search": [],
  "page-saved-search-example": [],
  "page-saved-no-match": [],
  "page-saved-busy": [],
  "page-saved-empty": [],
  "page-saved-rolls": [{ count: Argument }],
  "page-saved-resume": [],
  "page-saved-check": [],
  "page-saved-more": [],
  "page-saved-delete": [],
  "page-saved-delete-title": [],
  "page-saved-delete-unfinished": [],
  "page-saved-delete-finished": [],
  "page-saved-delete-cancel": [],
  "page-saved-delete-confirm": [],
  "page-replay-title": [],
  "page-replay-heading": [{ game: Argument }],
  "page-replay-busy": [],
  "page-replay-step": [],
  "page-replay-step-of": [{ last: Argument, step: Argument }],
  "page-replay-first": [],
  "page-replay-previous": [],
  "page-replay-play": [],
  "page-replay-pause": [],
  "page-replay-next": [],
  "page-replay-last": [],
  "page-review-title": [],
  "page-review-heading": [{ game: Argument }],
  "page-review-busy": [],
  "page-review-chart": [],
  "page-review-chances": [{ ranges: Argument }],
  "page-review-chance-between": [{ least: Argument, most: Argument, name: Argument }],
  "page-review-chart-start": [],
  "page-review-chart-roll": [{ roll: Argument }],
  "page-review-luck": [],
  "page-review-mistakes": [],
  "page-review-worst": [],
  "page-review-show": [],
  "page-review-show-roll": [{ roll: Argument }],
  "page-review-mistakes-of": [{ name: Argument }],
  "page-review-decided": [],
  "page-course-previous": [],
  "page-course-next": [],
  "page-replay-chances": [],
  "page-course-more": [],
  "page-course-title": [],
  "page-course-loading": [],
  "page-course-missed": [],
  "page-course-score": [{ all: Argument, right: Argument }],
  "page-course-again": [],
  "page-course-position": [{ all: Argument, number: Argument }],
  "page-course-mistake": [{ all: Argument, number: Argument }],
  "page-standings-title": [],
  "page-standings-busy": [],
  "page-standings-empty": [],
  "page-standings-key": [],
  "page-standings-more": [{ name: Argument }],
  "page-standings-best-streak": [{ count: Argument }],
  "page-standings-place": [],
  "page-standings-times": [],
  "page-standings-unfinished": [],
  "page-standings-behind": [],
  "page-standings-won-of": [{ played: Argument, won: Argument }],
  "page-standings-rival": [],
  "page-standings-played": [],
  "page-standings-won": [],
  "page-standings-lost": [],
  "page-standings-until": [],
  "page-standings-streak": [],
  "page-standings-luck": [],
  "page-standings-mistakes": [],
  "page-rules-title": [],
  "page-settings-title": [],
  "page-settings-pace": [],
  "page-settings-pace-name": [{ pace: Argument }],
  "page-settings-auto-roll": [],
  "page-settings-auto-roll-about": [],
  "page-settings-take-back": [],
  "page-settings-take-back-time": [{ seconds: Argument }],
  "page-settings-theme": [],
  "page-settings-theme-name": [{ theme: Argument }],
  "page-settings-sounds": [],
  "page-settings-sounds-about": [],
  "page-settings-chime": [],
  "page-settings-chime-about": [],
  "page-settings-keys-about": [],
  "page-keys-title": [],
  "page-keys-game": [],
  "page-keys-replay": [],
  "page-keys-name-tokens": [],
  "page-keys-name-enter": [],
  "page-keys-name-space": [],
  "page-keys-roll": [],
  "page-keys-hold": [],
  "page-keys-move": [],
  "page-keys-press": [],
  "page-keys-hint": [],
  "page-keys-skip": [],
  "page-keys-take-back": [],
  "page-keys-away": [],
  "page-keys-resign": [],
  "page-keys-take-seat": [],
  "page-keys-check": [],
  "page-keys-mute": [],
  "page-keys-pause": [],
  "page-keys-list": [],
  "page-site-join": [],
  "page-site-friends": [],
  "page-site-friends-about": [],
  "page-site-open-seat-about": [],
  "page-site-who-can-join": [],
  "page-site-relay-named": [],
  "page-site-relay-forget": [],
  "page-site-join-about": [],
  "page-site-link": [],
  "page-site-link-about": [],
  "page-site-open-record": [],
  "page-site-open-record-about": [],
  "page-site-leave-first": [],
  "page-site-unreadable-file": [],
  "page-site-trust": [{ site: Argument }],
  "page-site-no-webrtc": [],
  "page-site-no-local-network": [],
  "page-site-no-storage": [],
  "page-site-no-answer": [],
  "page-site-no-answer-distant": [],
  "page-site-as-guest": [],
  "page-site-as-guest-about": [],
  "page-site-no-guest-page": [],
  "page-site-needs-network": [],
  "page-site-cannot-start": [],
  "page-site-other-tab-joined": [],
  "page-site-may-delete": [],
  "page-site-own-storage": [],
  "page-site-licences": [],
  "page-site-worker-stopped": [],
};
