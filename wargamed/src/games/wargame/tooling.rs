//! The wargame in the tools: reading a board as a peer, checking its files, and the arena.

use serde_json::Value;
use wargame_common::bot::review::Reviewer;
use wargame_common::fault::Faults;
use wargame_common::file;
use wargame_common::game::{Game, Seat};
use wargame_common::protocol::Frame;
use wargame_common::wargame;
use wargame_common::wargame::bot::{Partner, Style};
use wargame_common::wargame::campaign::Campaign;
use wargame_common::wargame::puzzle::Puzzle;
use wargame_common::wargame::v2::{
    Command, FAIR_RUSH, Planning, Replay, Rules, Save, Setup, Side, Situation, Turn, View, Wargame, shortest_rush,
};

use crate::base;
use crate::contract::{
    ArenaError, CheckedFile, Contest, FileGuess, FileSummary, Opponent, PeerView, Player, ReviewError, Rng, Tooling,
    ViewError,
};

/// In the arena, the limit of a game that has none, counted from the turn that it starts on.
const ARENA_TURNS: Turn = Turn(100);

impl Tooling for Wargame {
    fn read_view(frame: &Frame, _: &Value) -> Result<PeerView<View>, ViewError> {
        let Frame::Board(bytes) = frame else { return Err(ViewError::OtherFrame) };
        let text = str::from_utf8(bytes).map_err(ViewError::faulty)?;
        let view = View::read(text).map_err(ViewError::faulty)?;
        let Situation { turn, ending, .. } = view.situation;
        let is_awaited = view.side.is_some_and(|side| view.to_play.includes(side));
        let winner = ending.and_then(|ending| ending.winner);
        Ok(PeerView {
            is_over: ending.is_some(),
            awaited_in: is_awaited.then_some(turn.0),
            winners: Vec::from_iter(winner.map(Side::seat)),
            view,
        })
    }

    /// Board text has no mark of its own, so any text may be meant as a board.
    fn guess_file(file: &CheckedFile<'_>) -> FileGuess {
        if Replay::is_meant(file.text) { FileGuess::Likely } else { FileGuess::LastResort }
    }

    /// A ruleset is known by its extension, or by a table heading, which board text never has.
    fn check_file(file: &CheckedFile<'_>) -> Result<FileSummary, Faults> {
        let is_toml = file.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        if file.is_json() {
            check_replay(file.text)
        } else if Campaign::is_meant(file.text) {
            let campaign = Campaign::read(file.text, |name| file::read_beside(file.path, name))?;
            let count = campaign.chapters.len();
            let missions = if count == 1 { "mission" } else { "missions" };
            Ok(FileSummary::of(format!("a campaign of {count} {missions}")))
        } else if Puzzle::is_meant(file.text) {
            Puzzle::read(file.text)?;
            Ok(FileSummary::of("a puzzle of the wargame, proved against every reply".into()))
        } else if is_toml || file.has_heading("[formulas]") {
            check_ruleset(file.text)
        } else {
            let save = Save::read(file.text, file.rules)?;
            Ok(FileSummary {
                description: describe(&save.situation),
                warnings: rush_warnings(&save.situation),
                printed: Some(save.to_string()),
            })
        }
    }

    fn review(replay: &str, seat: Seat, _: Option<&base::Options>) -> Result<Box<dyn Reviewer>, ReviewError> {
        Ok(wargame::bot::review(&Replay::read(replay)?, seat)?)
    }

    fn start_contest(contest: &Contest, lap: usize, players: usize, _: &mut Rng) -> Option<Result<Self, ArenaError>> {
        match contest {
            Contest::Wargame(maps) => Some(start_on_one_of(maps, lap, players)),
            Contest::Mission(start) => Some(start_on_one_of(&[Save::from(start.clone()).to_v1()], lap, players)),
            _ => None,
        }
    }

    fn decide_as(player: Player, view: &View, rng: &mut Rng) -> Option<Vec<Command>> {
        let partner = match player {
            Player::Level(level) => return Some(Wargame::decide(view, level, rng)),
            Player::Idle => return Some(vec![Command::EndTurn { turn: None }]),
            Player::Rusher => Partner::Rusher,
            Player::Brawler => Partner::Brawler,
            Player::Ambusher => Partner::Ambusher,
            Player::Turtle => Partner::Turtle,
            Player::Raider => Partner::Raider,
            Player::Builder(code) => Partner::Builder(code),
            _ => return None,
        };
        Some(Style::of_partner(partner, &view.situation.position).decide(view, rng))
    }
}

fn start_on_one_of(maps: &[wargame::Save], lap: usize, players: usize) -> Result<Wargame, ArenaError> {
    if maps.is_empty() {
        return Err(ArenaError("there is no map".into()));
    }
    if players != Side::BOTH.len() {
        return Err(ArenaError(format!("the wargame is for 2 players, and not for {players}")));
    }
    let mut save = Save::from(maps[lap % maps.len()].situation.clone());
    let limit = (save.situation.turn + ARENA_TURNS - Turn::FIRST).min(Turn::LAST);
    save.situation.conditions.turn_limit.get_or_insert(limit);
    Ok(Wargame::start(&Setup::new(save, Planning::AtOnce)))
}

fn check_replay(text: &str) -> Result<FileSummary, Faults> {
    let replay = Replay::read(text)?;
    Ok(FileSummary::of(format!("a replay of {} turns, from {}", replay.turns().len(), describe(replay.start()))))
}

fn check_ruleset(text: &str) -> Result<FileSummary, Faults> {
    let rules = Rules::read(text)?;
    let terrains = rules.terrains().count();
    let units = rules.units().count();
    let buildings = rules.buildings().count();
    Ok(FileSummary::of(format!("a ruleset with {terrains} terrains, {units} units and {buildings} buildings")))
}

fn describe(Situation { position, turn, .. }: &Situation) -> String {
    let [one, two] = Side::BOTH.map(|side| position.army(side).count());
    format!("a {} board on turn {turn}, with {one} against {two} units", position.size())
}

/// For a new game, a warning for each side that can reach the enemy headquarters too soon.
fn rush_warnings(situation: &Situation) -> Vec<String> {
    let mut warnings = Vec::new();
    if situation.turn != Turn::FIRST || !situation.conditions.hq_wins || situation.ending.is_some() {
        return warnings;
    }
    for side in Side::BOTH {
        if let Some(moves) = shortest_rush(&situation.position, side).filter(|moves| *moves < FAIR_RUSH) {
            warnings.push(format!(
                "player {side} can reach the enemy headquarters on move {moves}; \
                 maps play better when it takes {FAIR_RUSH}"
            ));
        }
    }
    warnings
}
