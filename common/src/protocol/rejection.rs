//! Why a daemon refuses a request, whatever the game.

use crate::code::codes;

/// Why a table or a connection refused something, whatever the game. Its stable code is its name in snake case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Rejection {
    /// The line is not JSON, or a key is missing or has the wrong type.
    #[error("the request is malformed")]
    BadRequest,
    /// The `type` is not one that the daemon or the table's game knows.
    #[error("there is no request of that type")]
    UnknownRequest,
    /// `hello` names another version.
    #[error("this daemon speaks version {} of the protocol", super::VERSION)]
    BadVersion,
    /// The name in `hello` cannot be shown.
    #[error("a name has at most {} characters, and no control character", super::MAX_NAME_LENGTH)]
    BadName,
    /// A request came before `hello`.
    #[error("say hello first")]
    HelloFirst,
    /// `hello` came twice.
    #[error("you have already said hello")]
    AlreadyGreeted,
    /// No table has that id.
    #[error("there is no such table")]
    NoSuchTable,
    /// The token is not that of a seat at this table.
    #[error("that seat is no longer yours")]
    BadToken,
    /// The peer already plays or watches.
    #[error("you already have a place at a table")]
    AlreadyAtTable,
    /// Every seat is taken.
    #[error("every seat is taken")]
    TableFull,
    /// Only players may do that.
    #[error("only a seated player can do that")]
    NotSeated,
    /// The table is still waiting for players.
    #[error("the game has not started")]
    NotStarted,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Only a player whom the game is waiting for may load another.
    #[error("it is not your turn")]
    NotYourTurn,
    /// No game has that name.
    #[error("there is no such game")]
    NoSuchGame,
    /// An option of `create` is out of range, or names nothing.
    #[error("an option is not valid")]
    BadOption,
    /// The daemon, or this address, has as many tables as it may.
    #[error("there are too many tables")]
    TooManyTables,
    /// The table's terms forbid spies.
    #[error("this table takes no spies")]
    NoSpies,
    /// Only players and spies may chat.
    #[error("sit down or watch first")]
    NotAtTable,
    /// The daemon cannot write to its store.
    #[error("the daemon cannot store anything at the moment")]
    StoreFailed,
    /// The board text has faults.
    #[error("the board is not valid")]
    BadBoard,
    /// Another peer has the say over the seats and the start.
    #[error("only the table's creator can do that")]
    NotCreator,
    /// The seats are settled.
    #[error("the game has already started")]
    AlreadyStarted,
    /// The game cannot start with the seats that are taken.
    #[error("the game cannot be played by so many")]
    PlayerCount,
    /// Every seat would be the computer's.
    #[error("at least one seat must be a person's")]
    BotsAlone,
    /// The seat does not exist, or a person has it.
    #[error("that seat is not free for the computer")]
    BadSeat,
    /// The player forfeited, and may only look on.
    #[error("you have left this game, and the computer plays your seat")]
    SeatForfeited,
    /// A save would give away the other players' secrets.
    #[error("a game can be saved only once it is over, since the file holds everyone's secrets")]
    SecretsKept,
    /// The table's game has no use for Board or Click frames.
    #[error("this game is played with JSON requests, and not with that frame")]
    WrongFrame,
    /// The game is not in the store, is not over, or was played without spies.
    #[error("there is no finished game on record there that is open to spies")]
    NoSuchRecord,
    /// A [`Budget`](super::Budget) of the peer's address has run out. The message has a [`Shortage`](super::Shortage).
    #[error("this address has used up its share of the daemon for now")]
    OverBudget,
    /// The request is longer than its type allows.
    #[error("a request has at most {} KiB, besides the board of a `create`", super::Codec::MAX_REQUEST >> 10)]
    TooLong,
    /// The table is hotseat, and `join` did not say so.
    #[error("one player holds every seat at that table")]
    HotseatTable,
    /// The daemon is a window's, or has no store.
    #[error("this daemon has no accounts")]
    NoClub,
    /// A member has that name, or one that looks like it.
    #[error("that name, or one that looks like it, is taken")]
    NameTaken,
    /// The name is not one that a member may have.
    #[error("a member's name has 1 to 24 letters and digits, with single spaces or - _ . ' between them")]
    BadAccountName,
    /// The password is too short or too long.
    #[error("a password has 8 to 256 characters")]
    WeakPassword,
    /// The name is unknown, or the password is wrong.
    #[error("the name or the password is wrong")]
    BadLogin,
    /// The session has been ended, or never was.
    #[error("this device is no longer signed in")]
    BadSession,
    /// The code is wrong, used or too old.
    #[error("that code is wrong, used or too old")]
    BadCode,
    /// The connection is a member's.
    #[error("you are already signed in")]
    AlreadySignedIn,
    /// A guest may not do that.
    #[error("only a member who is signed in can do that")]
    AccountNeeded,
    /// Too much of this has come from the address. The message has `retry_after_ms`.
    #[error("there have been too many of these from your address")]
    SlowDown,
    /// A password or a session would cross the network in clear.
    #[error("signing in takes an encrypted connection")]
    TlsRequired,
    /// The club takes no new members.
    #[error("this club takes no new members")]
    RegistrationClosed,
    /// Nobody has that name.
    #[error("there is no such member")]
    NoSuchMember,
    /// The member has no device of that number.
    #[error("there is no such device")]
    NoSuchDevice,
    /// The line of chat, or the report, is not kept.
    #[error("that line is no longer kept")]
    NoSuchLine,
    /// No tournament has that number.
    #[error("there is no such tournament")]
    NoSuchTournament,
    /// It takes a moderator, the organiser or the admin.
    #[error("that is not yours to do")]
    NotAllowed,
    /// A moderator has muted the member.
    #[error("a moderator has muted you")]
    Muted,
    /// A moderator has banned the member or the address.
    #[error("you are banned from this club for now")]
    Banned,
    /// One of the two members has blocked the other.
    #[error("one of you has blocked the other")]
    Blocked,
    /// Rated and tournament games have no hints, computer players, loaded positions or own rules.
    #[error("a rated or tournament game does not allow that")]
    RatedGame,
    /// The table is a challenge or a tournament's, or its creator has removed this player.
    #[error("the seat is kept for someone else")]
    SeatReserved,
    /// The member has not so many days left this year.
    #[error("you have not so many days of holiday left this year")]
    NoHolidayLeft,
    /// The club has no mail server.
    #[error("this club sends no mail")]
    NoMail,
    /// The address for mail, for a push or of a ban cannot be used.
    #[error("that address cannot be used")]
    BadAddress,
    /// There are as many as there may be.
    #[error("there are as many as there may be")]
    LimitReached,
    /// The peer is a window of the first release, which cannot show the table's game.
    #[error("this table's game needs a newer Wargame: update it, or open the server's address in a browser")]
    OldWindow,
    /// The text is no replay of a finished game with that seat, or the game is too large.
    #[error("this game cannot be reviewed")]
    NoReview,
}

codes!(Rejection);
