//! Every limit of the program, with its reason.

use std::time::Duration;

// The table

/// The most seats that any game has, and so the size of whatever holds one value for each seat.
/// `Rules::seats` says how many may play a given game.
pub const MAX_SEATS: usize = 6;
/// The colours that players choose from. They are numbered clockwise.
pub const COLOURS: usize = 6;
/// A node for each seat, and one that is only the board.
pub const MAX_MEMBERS: usize = MAX_SEATS + 1;
/// Causes in one change: a notice or a vote and a proof for each member, and each player's resignation.
pub const CHANGE_CAUSES: usize = 32;
/// Players whose wins a table counts: everyone who comes and goes in a long evening.
pub const SCORED_PLAYERS: usize = 64;
/// How many rounds back a log is sent from, to a node whose own log has diverged. Honest logs
/// diverge only at the latest roll or after it, so only the rounds of changes lie between.
pub const FORK_ROUNDS: u32 = 16;
/// Choices between two rolls: a move or a hold, and the next player's call for the dice.
pub const ROUND_ACTS: usize = 2;
/// How often a member may come back after a cut before a player has to let it in.
pub const FREE_RETURNS: usize = 2;
/// Choices in a row that the clock makes for a player, who then counts as away.
pub const CLOCK_MISSES: u32 = 3;
/// The longest time for a choice that a table may set.
pub const LONGEST_CLOCK: Duration = Duration::from_secs(3600);
/// From this long before the clock runs out, the player is warned.
pub const CLOCK_WARNING: Duration = Duration::from_secs(5);
/// A player who has thought for this long can be nudged, and again after as long.
pub const NUDGE_AFTER: Duration = Duration::from_secs(10);
/// A game needs an opponent.
pub const MIN_SEATS: usize = 2;
/// The highest goal in Double Hog. The expert's tables reach this far.
pub const MAX_GOAL: u16 = 500;
/// The lowest score that `referee --from` takes. `MAX_ROLLS` single 1s cost less.
pub const LOWEST_SCORE: i32 = -1_000_000;
/// Graphemes in a player's or a table's name: enough for a full name, and it fits a scoreboard.
pub const NAME_GRAPHEMES: usize = 24;
/// Bytes in a name. One grapheme can hold any number of combining marks.
pub const NAME_BYTES: usize = 96;
/// Bytes in a line of chat: a few sentences.
pub const CHAT_BYTES: usize = 400;
/// Lines of chat kept for the screen.
pub const CHAT_HISTORY: usize = 50;
/// Rolls in a game, after which it ends with no winner. A long game of Ludo has under 2,000.
pub const MAX_ROLLS: u32 = 32_768;
/// How long a table waits for a silent member before it offers to go on, unless told otherwise.
pub const DEFAULT_GRACE: Duration = Duration::from_secs(30);
/// Spectators that one member serves: a school class, twice over.
pub const MAX_SPECTATORS: usize = 64;
/// Connections from nodes that have no seat: every spectator, and room for players to arrive.
pub const MAX_STRANGERS: usize = MAX_SPECTATORS + 4 * MAX_SEATS;
/// How often a node tells its peers what it holds, which also shows that it is alive.
pub const TICK: Duration = Duration::from_secs(1);
/// A member that has missed this many ticks is not present, however short the grace time.
pub const QUIET: Duration = Duration::from_secs(3);
/// After this many grace times the others may go on without a player who is only thinking.
pub const LONG_WAIT_GRACES: u32 = 6;
/// Statements held for one signer that the log can't use yet. An honest one has under twenty.
pub const PENDING_STATEMENTS: usize = 64;
/// Statements read from one message, which bounds the signature checks that it can cause.
pub const STATEMENTS_PER_MESSAGE: usize = 32;
/// Steps in a proof of an illegal statement. It spans two rounds, each of at most four.
pub const PROOF_STEPS: usize = 16;
/// Entries in a page of the log, give or take a round, and in one write to the disk.
pub const PAGE_ENTRIES: usize = 256;
/// Spectators get the log at most this often, so a fast game does not pay for them on each roll.
pub const SPECTATOR_BATCH: Duration = Duration::from_millis(100);
/// A batch goes to this many at a time, with this pause between. A roll that came while fifty were
/// being written to would have to wait for them all.
pub const SPECTATOR_GROUP: usize = 4;
pub const SPECTATOR_PAUSE: Duration = Duration::from_millis(4);
/// How long a member feeds a spectator that has stopped asking, and how long a spectator keeps to a
/// member that has no news.
pub const SPECTATOR_LEASE: Duration = Duration::from_secs(5);
/// Rounds that every connected spectator gets at the end: about a page of the log.
pub const LAST_ROUNDS: u32 = 64;
/// How long a node stays after the end for a member that has not confirmed it.
pub const LINGER: Duration = Duration::from_secs(8);
/// Finished games that a table keeps at hand, for a player of theirs who comes back late.
pub const EARLIER_GAMES: usize = 8;
/// After this long out of reach, a player is told what to try. A lobby counts as closed a grace
/// time later.
pub const UNREACHABLE: Duration = Duration::from_secs(10);
/// Messages taken in before the node stores and answers, so that a flood can't put that off.
pub const MESSAGES_PER_WRITE: usize = 64;
/// Lines of chat that a node may send at once.
pub const CHAT_BURST: u32 = 10;
/// The time that earns it another.
pub const CHAT_INTERVAL: Duration = Duration::from_millis(500);
/// Nodes that a lobby remembers having turned away.
pub const TURNED_AWAY: usize = 64;
/// Addresses of one member that a node remembers and passes on.
pub const MEMBER_ADDRESSES: usize = 8;

// Simulations and reviews

/// Mistakes listed for one player: the worst few teach something, and more would scold.
pub const MISTAKES_SHOWN: usize = 3;
/// Games in one `simulate`: months of work for a core, and every count stays exact in JSON.
pub const MAX_SIMULATED_GAMES: u64 = 100_000_000_000;
/// Threads in one `simulate`: more than any machine it runs on has cores.
pub const MAX_THREADS: u64 = 1024;

// The network

/// Bytes in one message. The largest honest one, a page of the log, is under two thirds of this.
pub const MESSAGE_BYTES: usize = 256 * 1024;

/// So many at once, and then one more in each interval.
#[derive(Debug, Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub every: Duration,
}

/// What one connection may cost a node.
#[derive(Debug)]
pub struct Allowance {
    /// Bytes in a message from the peer. A longer one closes the connection.
    pub message_bytes: usize,
    /// Messages from the peer. Faster ones wait at its end.
    pub rate: Rate,
    /// Messages from the peer that may wait for the node.
    pub unread_messages: usize,
    /// Bytes that may wait for the peer to read them. More close the connection.
    pub queue_bytes: usize,
}

/// A game between bots runs at a few thousand messages a second.
pub const MEMBER_ALLOWANCE: Allowance = Allowance {
    message_bytes: MESSAGE_BYTES,
    rate: Rate { burst: 20_000, every: Duration::from_micros(50) },
    unread_messages: 32,
    queue_bytes: 8 * 1024 * 1024,
};
/// A newcomer or a spectator only asks for things and chats.
pub const STRANGER_ALLOWANCE: Allowance = Allowance {
    message_bytes: 16 * 1024,
    rate: Rate { burst: 200, every: Duration::from_millis(20) },
    unread_messages: 4,
    queue_bytes: 2 * 1024 * 1024,
};
/// Bytes in flight each way on a connection: two pages of the log.
pub const STREAM_WINDOW: u32 = 128 * 1024;
/// Incoming connections that have not finished opening: every spectator at once, twice over.
pub const PENDING_HANDSHAKES: usize = 2 * MAX_SPECTATORS;
/// How long a connection may take to open. It needs at most three round trips.
pub const OPENING_TIMEOUT: Duration = Duration::from_secs(15);
/// The longest quiet on a connection: often enough for any NAT, and for three to be lost in a row.
pub const KEEP_ALIVE: Duration = Duration::from_secs(2);
/// A peer acknowledges at once only past this many packets, and otherwise after 25 ms. With QUIC's
/// default of one, both ends would handle an extra packet for every second message of a roll.
pub const UNACKNOWLEDGED_PACKETS: u8 = 9;
/// A peer that sends nothing for this long is gone, and an address that is silent has nobody.
pub const IDLE_TIMEOUT: Duration = Duration::from_secs(8);
/// How long a closing node waits for its last messages to arrive. Someone is waiting to quit.
pub const CLOSE_WAIT: Duration = Duration::from_secs(3);
/// The first pause before a member is dialled again. It doubles.
pub const REDIAL_MIN: Duration = Duration::from_millis(100);
/// The longest pause, so that a member who comes back is soon found.
pub const REDIAL_MAX: Duration = Duration::from_secs(4);
/// How often a peer that has just been lost is dialled afresh, and this machine's addresses listed.
pub const RETURN_CHECK: Duration = Duration::from_millis(400);
/// How long such dials go on. Each costs two full packets for each address.
pub const RETURN_WATCH: Duration = Duration::from_secs(120);
/// Addresses kept for one peer: a laptop with a VPN and containers has about ten.
pub const ADDRESS_HINTS: usize = 16;
/// Addresses in an invite, which must stay short enough to paste.
pub const INVITE_ADDRESSES: usize = 6;
/// Words in a drawn code. Each is 8 bits.
pub const CODE_WORDS: usize = 4;
/// Bytes in a code that the opener chose: a long sentence.
pub const CODE_BYTES: usize = 200;
/// Wrong codes from one address: a few slips of the finger cost nothing.
pub const GUESSES_PER_ADDRESS: Rate = Rate { burst: 5, every: Duration::from_secs(10) };
/// Wrong codes from everyone. Trying every drawn code at this rate takes 136 years.
pub const GUESSES_IN_ALL: Rate = Rate { burst: 30, every: Duration::from_secs(1) };
/// Knocks that a node answers. Each costs it a packet to every address of the knocker.
pub const KNOCKS: Rate = Rate { burst: 20, every: Duration::from_millis(500) };
/// Announcements kept in the list of nearby tables: a school hall, five times over.
pub const MAX_SIGHTINGS: usize = 1_000;
/// How long a lobby stays listed after its node dies without a goodbye.
pub const LOBBY_TTL_SECONDS: u32 = 15;
/// The same for a game. It is longer because games last, and a list asks each again.
pub const GAME_TTL_SECONDS: u32 = 60;
/// How often a node that seeks the members of a game says so again, for those who only listen.
pub const SEEK_AGAIN: Duration = Duration::from_secs(5);
/// How long a node must have sought a finished game before a courier dials it. A table that is still
/// open answers sooner, and may have the same key.
pub const COURIER_DELAY: Duration = Duration::from_secs(2);
/// How long a courier stays connected, unless the member is still fetching the log.
pub const COURIER_VISIT: Duration = Duration::from_secs(2);
/// The time between two visits to one node, each of which checks a whole record.
pub const COURIER_PAUSE: Duration = Duration::from_secs(10);
/// How long `join` and `watch` look for a table: three mDNS queries and their answers.
pub const TABLE_WAIT: Duration = Duration::from_secs(6);
/// How long the look-up of a host's name may take.
pub const LOOKUP_WAIT: Duration = Duration::from_secs(5);
/// How long a router keeps a port that is not renewed, such as after a crash.
pub const LEASE_SECONDS: u32 = 1_200;

// Browsers at a table

/// Addresses in a link. Each makes its QR code denser, and a phone tries them all.
pub const LINK_ADDRESSES: usize = 3;
/// Bytes in a message of a browser's greeting. The longest has about 200.
pub const GREETING_BYTES: usize = 1024;
/// Bytes in one message of a browser's data channel. Every browser takes that many.
pub const PIECE_BYTES: usize = 16 * 1024;
/// Bytes in a browser's packet. None sends more than an Ethernet frame holds.
pub const BROWSER_PACKET_BYTES: usize = 2048;
/// Packets of one browser that wait for its task: a whole `STREAM_WINDOW`.
pub const BROWSER_PACKETS: usize = 128;
/// Addresses from which one browser is heard. It tries each of its networks.
pub const BROWSER_ADDRESSES: usize = 16;
/// The time between a gateway's beats. A page that misses three dials again.
pub const BROWSER_BEAT: Duration = Duration::from_secs(1);

// Tunnels

/// The time between calls to a node that does not answer.
pub const CALL_PAUSE: Duration = Duration::from_millis(500);
/// The time before a node that has refused a call is called again.
pub const REFUSAL_PAUSE: Duration = Duration::from_secs(10);
/// How long a tunnel's handshake waits for its next message: a round trip on the worst mobile network.
pub const HANDSHAKE_STEP: Duration = Duration::from_secs(4);
/// Bytes of a tunnel's stream in one envelope, which then fits a stranger's message.
pub const TUNNEL_PIECE_BYTES: usize = 16_000;
/// Envelopes from all strangers together: four a second from every spectator.
pub const STRANGERS_ENVELOPES: Rate = Rate { burst: 2_000, every: Duration::from_millis(4) };
/// What the answer to a stranger's call counts as, since it takes a phone several milliseconds.
pub const ENVELOPES_PER_ANSWER: u32 = 20;

// A relay

/// Its UDP port, unless it is given another.
pub const RELAY_PORT: u16 = 7467;

/// What a relay gives to all together, and to each address. Traffic is counted in half kilobytes.
#[derive(Debug, Clone, Copy)]
pub struct RelayLimits {
    pub rooms: usize,
    pub rooms_each: usize,
    pub room_members: usize,
    pub room_members_each: usize,
    pub connections: usize,
    pub connections_each: usize,
    pub traffic: Rate,
    pub traffic_each: Rate,
    /// What each address still gets while all together are past `traffic`.
    pub assured_traffic: Rate,
    /// How long a connection stays with no envelope passing to or from it.
    pub idle: Duration,
}

/// In all, about what one core carries. An address may be a school's, or a mobile network's. The
/// assured traffic is three times what a table of six in one home needs.
pub const RELAY: RelayLimits = RelayLimits {
    rooms: 2_000,
    rooms_each: 32,
    room_members: MAX_MEMBERS + MAX_STRANGERS,
    room_members_each: 32,
    connections: 6_000,
    connections_each: 128,
    traffic: Rate { burst: 200_000, every: Duration::from_micros(25) },
    traffic_each: Rate { burst: 60_000, every: Duration::from_micros(250) },
    assured_traffic: Rate { burst: 1_000, every: Duration::from_millis(5) },
    idle: Duration::from_secs(3600),
};
/// What one connection may cost a relay. Bots that play flat out are slowed, and not refused.
pub const RELAY_ALLOWANCE: Allowance = Allowance {
    message_bytes: 16 * 1024,
    rate: Rate { burst: 5_000, every: Duration::from_millis(2) },
    unread_messages: 8,
    queue_bytes: 1024 * 1024,
};
/// Handshakes from one address at a relay: all its connections after a restart, and then a trickle.
pub const RELAY_HANDSHAKES: Rate = Rate { burst: 160, every: Duration::from_millis(200) };
/// How long a computer calls a table on a relay before it gives up.
pub const RELAY_WAIT: Duration = Duration::from_secs(15);
/// How long a lobby on a relay waits for its opener, who may be in a chat app with the link.
pub const SHARING_TIME: Duration = Duration::from_secs(600);
/// How often a relay logs its counts, if they have changed.
pub const RELAY_REPORT: Duration = Duration::from_secs(60);

// Files

/// Bytes in a record. A game of `MAX_ROLLS` rolls at a full table takes under 40 MB.
pub const RECORD_BYTES: u64 = 64 * 1024 * 1024;

// The command line

/// The most that `--grace` and `--wait` take: a year, which no clock overflows on.
pub const LONGEST_WAIT: Duration = Duration::from_secs(365 * 86_400);
/// Bytes in a line of standard input. The longest useful one, an invite, is far shorter.
pub const LINE_BYTES: usize = 4096;
/// Lines read ahead of their turn. The rest wait in the pipe.
pub const HELD_LINES: usize = 64;
/// Bytes of unread output at which input waits, since each line of it can add an error.
pub const HELD_OUTPUT_BYTES: usize = 64 * 1024;
/// How long a program that was told to stop waits for its last output to be read.
pub const LAST_OUTPUT: Duration = Duration::from_secs(1);
/// How long the plain interface gets to say goodbye to its peers, once it is told to stop.
pub const STOP_PATIENCE: Duration = Duration::from_secs(10);
/// Wrong answers in a row after which the input counts as ended. Only an endless pipe gets there.
pub const WRONG_ANSWERS: u32 = 10_000;
/// How long an answer that was piped in advance waits for the first nearby table.
pub const FIRST_TABLE_WAIT: Duration = Duration::from_secs(3);
/// Saved games of each kind in a menu that may be read aloud.
pub const LISTED_GAMES: usize = 5;
/// Digits of an id that can stand for a record. With fewer, a mistyped file name could pass for one.
pub const SHORTEST_ID: usize = 4;
/// Saved sets of rules for one game. Their list fits a screen, and the settings stay a small file.
pub const MAX_RULE_SETS: usize = 12;
/// Bytes read of a key file. It holds the terms, and a side game's list every step to its position.
pub const KEY_FILE_BYTES: u64 = 1024 * 1024;
/// Bytes read of a note or the settings, each of which is about a kilobyte.
pub const SMALL_FILE_BYTES: u64 = 64 * 1024;

// The terminal

/// The smallest window, in columns and rows, that holds the board and a prompt beside it.
pub const MIN_WINDOW: (u16, u16) = (72, 20);
/// Bytes typed or pasted into a field that is not a name: the longest invite, several times over.
pub const TYPED_BYTES: usize = 4096;
/// Lines of a game's story kept for the screen. A replay has them all.
pub const STORY_LINES: usize = 400;
/// A click this soon after one that answered a prompt is the second half of a double click.
pub const DOUBLE_CLICK: Duration = Duration::from_millis(400);

// The page

/// The page's TCP port when it is free. A browser keeps its theme by port, and so do firewalls.
pub const DEFAULT_PAGE_PORT: u16 = 7466;
/// Guests of one node: a table's worth, and a room that watches.
pub const MAX_GUESTS: usize = 16;
/// Connections at one listening address: every guest loading the page at once, over six each.
pub const PAGE_CONNECTIONS: usize = 128;
/// Connections from one other machine: a few tabs, all loading.
pub const PAGE_CONNECTIONS_EACH: usize = 32;
/// Bytes in a request's headers. Other programs on `localhost` can leave large cookies.
pub const PAGE_REQUEST_BYTES: usize = 32 * 1024;
/// How long a request, a tab's first message or one write may take, on the weakest Wi-Fi.
pub const PAGE_REQUEST_TIME: Duration = Duration::from_secs(20);
/// Bytes in a message from a tab. The largest honest one holds an invite and six names.
pub const PAGE_MESSAGE_BYTES: usize = 4096;
/// Messages from a tab: a whole short game at the instant pace, and then more than any finger.
pub const PAGE_RATE: Rate = Rate { burst: 200, every: Duration::from_millis(20) };
/// Messages that wait for the server, before the sockets stop reading.
pub const PAGE_INBOX: usize = 64;
/// Messages that wait for one tab, before it is let go. It gets the present when it returns.
pub const PAGE_OUTBOX: usize = 128;
/// Bytes that the system holds for one tab. Left alone, it would hold megabytes for a stalled one.
pub const PAGE_SEND_BUFFER: usize = 64 * 1024;
/// The time between pings. A phone that leaves two unanswered counts as asleep.
pub const PAGE_BEAT: Duration = Duration::from_secs(2);
/// How long a tab may answer no ping before its connection is ended.
pub const PAGE_SILENCE: Duration = Duration::from_secs(30);
/// How long a phone may be out of sight on its turn before a stand-in plays: a glance at a message.
pub const PAGE_DOZE: Duration = Duration::from_secs(10);
/// Past events sent to a tab that comes late: more than its story shows at once.
pub const PAGE_HISTORY: usize = 40;

/// The longest that a table waits for a choice which may still be taken back.
pub const LONGEST_TAKE_BACK: Duration = Duration::from_secs(30);
