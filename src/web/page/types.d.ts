// Generated from the Rust types by: FAIRROLL_WRITE_TYPES=1 cargo test --lib typescript

type Absent = "stand_in" | "forfeit";
type Action = "accept" | "start_now" | "wait_for_more" | "add_player" | "turn_away" | "hint" | "go_on" | "away" | "back" | "resign" | "take_seat" | "nudge" | "let_in" | "sit" | "change_game" | "colour" | "rematch" | "review" | "replay" | "chat" | "exit";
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
type Catalogue = { games: Array<GameEntry>, levels: Array<LevelEntry>, level: Level, reaches: Array<ReachEntry>, min_seats: number, max_seats: number, };
type Chair = { kind: ChairKind, name: string, guest: number | null, level: Level | null, colour: Colour | null, };
type ChairKind = "person" | "guest" | "open" | "bot";
type ChatLine = { from: string, text: string, mine: boolean, };
type Choice = string;
type ChoiceChance = { choice: Choice, chance: number, };
type Colour = "red" | "green" | "yellow" | "blue";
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
type DraftView = { rules: RulesView, clock: number | null, presets: Array<NamedRules>, changed_rules: number, can_add: Array<ChairKind>, is_table: boolean, default_names: Array<Phrase>, is_shared: boolean, policy: Array<Phrase>, preset: string, chairs: Array<Chair>, level: Level, hints: boolean, absent: Absent, is_change: boolean, table_name: string, reach: Reach, address: string, };
type DropCause = "cheating" | "resigned" | "left" | "silence";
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
type GameOutcome = { winner: number | null, winners: Array<number>, counts: boolean, text: Phrase, finale: Finale, can_rematch: boolean, rematch: Array<number>, rematch_asked: boolean, next: LobbyView | null, };
type GameView = { id: string, record: string, rules: RulesView, seats: Array<SeatView>, picture: Picture, prompt: Prompt | null, waiting: Waiting | null, outcome: GameOutcome | null, hints: boolean, spectating: boolean, dropped: boolean, side_game: boolean, closing_concedes: boolean, check: RollCheck | null, dice: DiceReport, trust: Array<Phrase>, timer: Timer | null, stand_ins: boolean, deserted: boolean, can_nudge: boolean, knocking: boolean, };
type Group = "starting" | "board" | "rolls" | "winning";
type GuestId = number;
type GuestView = { id: GuestId, name: Name, present: boolean, player: number | null, likely_player: number | null, claimed: boolean, };
type Hint = { best: Choice, reason: Phrase, aim: Phrase, chances: Array<ChoiceChance>, };
type Invitation = { name: string, port: number, invite: string, code: string | null, command: string, link: string | null, };
type JsonValue = number | string | boolean | Array<JsonValue>
  | { [key in string]: JsonValue } | null;
type Label = string;
type Landing = { token: number, from: number, to: number, path: Array<number>, captures: Array<TokenRef>, };
type Language = string;
type LeftOut = { unfinished: number, own_copies: number, claims: number, watched: number, copies: number, unreadable: number, };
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
type Picture = { turn: number | null, places: Array<number>, out: Array<number>, } & ({ "game": "ludo", tokens: Array<Array<number>>, safe: Array<number>, open: Array<boolean> | null, teams: boolean, home_to_win: number, }
  | { "game": "hog", scores: Array<number>, at_risk: number | null, goal: number, dice: number, });
type Placing = { seat: number, rank: number, text: Phrase, };
type PlayerReview = { name: string, dice: SeatDice, luck: number, lost: number, mistakes: Array<Mistake>, lines: Array<Phrase>, };
type Position = { turn: number, tokens: Array<Array<number>>, open?: Array<boolean> | null, }
  | { turn: number, scores: Array<number>, at_risk: number, };
type PresetEntry = { name: string, title: Label, about: Label, rules: RulesView, };
type Prompt = { id: number, seat: number, owner: number, text: Phrase, offers: Array<OfferedChoice>, stuck: Array<StuckToken>, forced: boolean, hint: Hint | null, };
type Reach = "nearby" | "private" | "internet";
type ReachEntry = { reach: Reach, label: Phrase, about: Phrase, };
type Replay = { rules: RulesView, seats: Array<SeatView>, events: Array<GameEvent>, side_game: boolean, };
type Reply = { "type": "owner", catalogue: Catalogue, timing: Timing, settings: Settings, }
  | { "type": "visitor", host: Name | null, }
  | { "type": "guest", host: Name | null, name: Name, token: Token, pace: Pace, timing: Timing, }
  | { "type": "update", events: Array<GameEvent>, view: View, mine: Array<number>, screen: TableScreen, }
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
  | { "type": "rules", rules: RulesView, }
  | { "type": "nearby", tables: Array<NearbyView>, }
  | { "type": "games", games: Array<SavedGame>, search: string, }
  | { "type": "standings", standings: Standings, notes: Array<Phrase>, }
  | { "type": "proof", lines: Array<Phrase>, file_name: string, record: string, }
  | { "type": "replay", replay: Replay, beats: Array<Array<Beat>>, }
  | { "type": "review", review: Review, }
  | { "type": "refused" } & Failure
  | { "type": "beat" }
  | { "type": "bye", message: Phrase, };
type Review = { players: Array<PlayerReview>, chart: Array<Array<number>>, finale: Finale | null, side_game: boolean, };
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
type Settings = { name: Name | null, lang: string | null, pace: Pace, bell: boolean, ascii: boolean, auto_roll: boolean, last: SavedSetup | null, rule_sets: RuleSets, site: Site | null, };
type Site = string;
type Stage = { "type": "connecting", doing: Phrase, }
  | { "type": "lobby" } & LobbyView
  | { "type": "game" } & GameView
  | { "type": "closed", failure: Failure | null, };
type Standing = { name: string, game: Game, mine: boolean, places: Array<number>, unfinished: number, unfinished_behind: number, streak: number, best_streak: number, rivals: Array<Rival>, periods: Array<Period>, until: number, played: number, won: number, luck: number, mistakes: number, };
type Standings = { games: number, left_out: LeftOut, players: Array<Standing>, };
type StartSeat = { name: string, mine: boolean, };
type StoryLine = { seat: number | null, text: Phrase, };
type StuckToken = { token: number, why: Phrase, };
type TableScreen = { beats: Array<Beat>, notices: Array<NoticeView>, ring: boolean, offers: Array<ActionView>, status: Phrase | null, forced: Choice | null, forced_or_roll: Choice | null, refusals: Array<[Choice, Phrase]>, way_out: WayOut, leave: Dialog | null, resign: Dialog | null, away: Dialog | null, way_on: DialogOption | null, resting: Array<number> | null, colourable: Array<number>, turnable: Array<number>, };
type Timer = { seat: number, seconds: number, limit: number | null, urgent: boolean, };
type Timing = { tempos: Array<[Pace, number]>, hurry_beats: number, catch_up_beats: number, forced_millis: number, };
type Token = string;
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
  "page-goodbye": [],
  "page-one-moment": [],
  "page-settings": [],
  "page-to-watch-this-table": [],
  "page-was-that-rigged": [],
  "page-rules": [],
  "page-guests": [],
  "page-guests-counted": [{ count: Argument }],
  "page-leave": [],
  "page-connecting": [],
  "page-connecting-advice": [],
  "page-back": [],
  "page-dismiss": [],
  "page-close": [],
  "page-connection-lost": [],
  "page-copy": [{ what: Argument }],
  "page-copied": [],
  "page-selected": [],
  "page-keys": [],
  "page-in-a-game": [],
  "page-in-a-replay": [],
  "page-key-roll": [],
  "page-key-tokens": [],
  "page-key-enter": [],
  "page-key-space": [],
  "page-roll": [],
  "page-hold": [],
  "page-move-that-token": [],
  "page-key-press": [],
  "page-hint": [],
  "page-skip-ahead": [],
  "page-key-check": [],
  "page-key-mute": [],
  "page-play-or-pause": [],
  "page-this-list": [],
  "page-roll-checks-out": [{ dice: Argument, first: Argument, number: Argument, second: Argument }],
  "page-this-computer": [],
  "page-contributors": [],
  "page-game-closed": [],
  "page-no-rolls": [],
  "page-dice-so-far": [],
  "page-dashed-line": [],
  "page-face-count": [{ count: Argument, face: Argument }],
  "page-face-counts": [{ average: Argument, counts: Argument }],
  "page-whole-game": [],
  "page-proving": [],
  "page-download": [],
  "page-play-on-phones": [],
  "page-phone-claims": [{ name: Argument }],
  "page-move-guest": [{ name: Argument }],
  "page-keep-phone": [],
  "page-watches": [],
  "page-plays-seat": [{ name: Argument }],
  "page-seat-of": [{ name: Argument }],
  "page-connected": [],
  "page-away": [],
  "page-remove-name": [{ name: Argument }],
  "page-ask-remove-guest": [{ name: Argument }],
  "page-remove-guest-about": [],
  "page-keep-guest": [],
  "page-remove-guest": [],
  "page-not-inviting": [],
  "page-scan-members": [],
  "page-join-a-table": [],
  "page-join-about": [],
  "page-table-link": [],
  "page-table-link-about": [],
  "page-open-record": [],
  "page-open-record-about": [],
  "page-leave-first": [],
  "page-unreadable-file": [],
  "page-trust-site": [{ site: Argument }],
  "page-no-webtransport": [],
  "page-no-local-network": [],
  "page-no-storage": [],
  "page-no-answer": [],
  "page-firefox-refuses": [],
  "page-play-as-guest": [],
  "page-play-as-guest-about": [],
  "page-no-guest-page": [],
  "page-needs-network": [],
  "page-worker-stopped": [],
  "page-scan": [],
  "page-qr": [],
  "page-send-address": [],
  "page-network": [],
  "page-network-about": [],
  "page-no-guests": [],
  "page-stop-inviting": [],
  "page-invite-again": [],
  "page-done": [],
  "page-host-invites": [{ host: Argument }],
  "page-invited": [],
  "page-take-a-seat": [],
  "page-trust-host": [{ host: Argument }],
  "page-trust-unnamed": [],
  "page-you-are-in": [{ name: Argument }],
  "page-host-paused": [],
  "page-host-to-start": [],
  "page-ask-leave": [],
  "page-leave-guest-about": [],
  "page-ask-leave-table": [],
  "page-leave-the-table": [],
  "page-close-about": [],
  "page-your-name": [],
  "page-pace": [],
  "page-pace-name": [{ pace: Argument }],
  "page-roll-for-me": [],
  "page-roll-for-me-about": [],
  "page-theme": [],
  "page-theme-name": [{ theme: Argument }],
  "page-sounds": [],
  "page-sounds-about": [],
  "page-chime": [],
  "page-chime-about": [],
  "page-keys-about": [],
  "page-chat": [],
  "page-say-something": [],
  "page-chat-message": [],
  "page-send": [],
  "page-chat-offline": [],
  "page-reactions": [],
  "page-reaction": [{ name: Argument }],
  "page-token": [{ token: Argument }],
  "page-chance": [{ aim: Argument, percent: Argument }],
  "page-stuck": [{ tokens: Argument, why: Argument }],
  "page-hint-reason": [{ choice: Argument, reason: Argument }],
  "page-home": [],
  "page-phone-away": [{ name: Argument }],
  "page-play-for": [{ name: Argument }],
  "page-give-seat": [{ name: Argument }],
  "page-turn-of": [{ name: Argument }],
  "page-check-it": [],
  "page-captured": [],
  "page-dice": [{ dice: Argument, first: Argument, second: Argument }],
  "page-no-roll-yet": [],
  "page-story": [],
  "page-the-turn": [],
  "page-place": [{ rank: Argument }],
  "page-with-partner": [{ name: Argument }],
  "page-out": [],
  "page-seat-away": [],
  "page-guest": [],
  "page-you": [],
  "page-this-screen": [],
  "page-bot-of-level": [{ level: Argument }],
  "page-games-won": [{ count: Argument }],
  "page-at-risk": [{ points: Argument }],
  "page-first-to": [{ goal: Argument }],
  "page-tokens-home": [],
  "page-the-board": [],
  "page-pieces": [{ colour: Argument }],
  "page-tokens-of": [{ name: Argument, pieces: Argument, tokens: Argument }],
  "page-token-in-yard": [{ token: Argument }],
  "page-token-home": [{ token: Argument }],
  "page-token-in-column": [{ left: Argument, token: Argument }],
  "page-token-on-ring": [{ left: Argument, token: Argument }],
  "page-column-shut": [],
  "page-hero": [],
  "page-hero-about": [],
  "page-play-game": [{ game: Argument }],
  "page-game-about": [{ game: Argument }],
  "page-unfinished": [],
  "page-same-again": [],
  "page-play-again": [],
  "page-invite-phones": [],
  "page-invite-about": [],
  "page-open-a-table": [],
  "page-open-about": [],
  "page-nearby-tables": [],
  "page-nearby-about": [],
  "page-saved-games": [],
  "page-saved-about": [],
  "page-standings": [],
  "page-standings-about": [],
  "page-rules-about": [],
  "page-seats-taken": [{ seats: Argument, taken: Argument }],
  "page-consent": [{ consent: Argument }],
  "page-another-player": [],
  "page-add": [],
  "page-empty-seat": [],
  "page-bring-a-friend": [],
  "page-friend-types": [],
  "page-the-code-words": [],
  "page-the-invite": [],
  "page-hints-on": [],
  "page-hints-off": [],
  "page-player": [],
  "page-on-this-network": [],
  "page-looking": [],
  "page-playing": [],
  "page-private": [],
  "page-join": [],
  "page-watch": [],
  "page-table-private": [],
  "page-code-words": [],
  "page-code-ask": [],
  "page-code-about": [],
  "page-go-in": [],
  "page-by-invite": [],
  "page-invite-field": [],
  "page-join-by-invite": [],
  "page-only-watch": [],
  "page-replay": [],
  "page-review": [],
  "page-replay-of": [{ game: Argument }],
  "page-review-of": [{ game: Argument }],
  "page-checking": [],
  "page-weighing": [],
  "page-step": [],
  "page-step-of": [{ last: Argument, step: Argument }],
  "page-to-the-start": [],
  "page-step-back": [],
  "page-play-replay": [],
  "page-pause-replay": [],
  "page-step-on": [],
  "page-to-the-end": [],
  "page-chart": [],
  "page-chances": [{ ranges: Argument }],
  "page-chance-between": [{ least: Argument, most: Argument, name: Argument }],
  "page-start": [],
  "page-roll-number": [{ roll: Argument }],
  "page-review-luck": [],
  "page-review-mistakes": [],
  "page-costliest-choices": [],
  "page-show": [],
  "page-show-roll": [{ roll: Argument }],
  "page-search": [],
  "page-search-example": [],
  "page-none-found": [],
  "page-none-saved": [],
  "page-roll-count": [{ count: Argument }],
  "page-resume": [],
  "page-check-the-game": [],
  "page-delete": [],
  "page-show-more": [],
  "page-ask-delete": [],
  "page-delete-unfinished": [],
  "page-delete-finished": [],
  "page-keep-it": [],
  "page-delete-it": [],
  "page-new-game": [],
  "page-players": [],
  "page-name-of-player": [{ number: Argument }],
  "page-remove-player": [{ number: Argument }],
  "page-person": [],
  "page-bot": [],
  "page-open-seat": [],
  "page-on-their-phone": [],
  "page-open-seat-about": [],
  "page-bots-level": [],
  "page-level-name": [{ level: Argument }],
  "page-game": [],
  "page-preset": [],
  "page-house-rules": [],
  "page-house-rules-changed": [{ count: Argument }],
  "page-hints": [],
  "page-hints-about": [],
  "page-read-these-rules": [],
  "page-the-table": [],
  "page-table-name": [],
  "page-named-after-you": [],
  "page-who-can-join": [],
  "page-own-address": [],
  "page-host-port": [],
  "page-own-address-about": [],
  "page-open-the-table": [],
  "page-start-the-game": [],
  "page-counting": [],
  "page-no-standings": [],
  "page-standings-key": [],
  "page-more-about": [{ name: Argument }],
  "page-best-streak": [{ count: Argument }],
  "page-standings-place": [],
  "page-standings-times": [],
  "page-standings-unfinished": [],
  "page-standings-behind": [],
  "page-won-of": [{ played: Argument, won: Argument }],
  "page-against": [],
  "page-played": [],
  "page-won": [],
  "page-lost": [],
  "page-up-to": [],
  "page-streak": [],
  "page-luck": [],
  "page-mistakes": [],
  "page-no-network": [],
  "page-cannot-serve-guests": [{ address: Argument, cause: Argument }],
  "page-cannot-send": [{ cause: Argument }],
  "page-cannot-serve": [{ cause: Argument, port: Argument }],
  "page-system-refused": [{ cause: Argument }],
  "page-no-randomness": [{ cause: Argument }],
  "page-numbered-player": [{ number: Argument }],
  "page-key-away": [],
  "page-key-resign": [],
  "page-key-take-seat": [],
  "page-side-game": [],
  "page-wait-or-go-on": [{ about: Argument }],
  "page-seconds-left": [{ seconds: Argument }],
  "page-seconds-waited": [{ seconds: Argument }],
  "page-clock": [],
  "page-clock-seconds": [{ seconds: Argument }],
  "page-absent": [],
  "page-absent-name": [{ absent: Argument }],
  "page-each-seat": [],
  "page-each-level": [],
  "page-numbered-bot": [{ number: Argument }],
  "page-level-of": [{ name: Argument }],
  "page-colour-of": [{ name: Argument }],
  "page-any-colour": [],
  "page-colour": [{ colour: Argument }],
  "page-partners": [],
  "page-next-game": [{ game: Argument }],
  "page-ready": [{ names: Argument }],
  "page-change-game": [],
  "page-offer-game": [],
  "page-set-name": [],
  "page-save-rules": [],
  "page-forget-rules": [{ name: Argument }],
  "page-ask-replace-set": [{ name: Argument }],
  "page-ask-forget-set": [{ name: Argument }],
  "page-keep-set": [],
  "page-replace-set": [],
  "page-forget-set": [],
};
