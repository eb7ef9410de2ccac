//! Every limit of the program, with its reason.

use std::time::Duration;

// The table

/// The board has four arms, and Double Hog follows it.
pub const MAX_SEATS: usize = 4;
/// A game needs an opponent.
pub const MIN_SEATS: usize = 2;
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

// The network

/// Bytes in one message. The largest honest one, a page of the log, is about a quarter of this.
pub const MESSAGE_BYTES: usize = 256 * 1024;

// Files

/// Bytes in a record. A game of `MAX_ROLLS` rolls at a full table takes about 25 MB.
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

// The page
