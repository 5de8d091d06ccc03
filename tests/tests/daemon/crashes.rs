//! The daemon is killed at random moments while several tables play.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::*;

const TABLES: usize = 4;
const COMMANDS_A_TURN: usize = 5;

struct Game {
    id: String,
    tokens: [String; 2],
    /// How many commands the daemon has acknowledged.
    acknowledged: usize,
}

/// The command of this rank, and its seat's index. It names no turn, so only its key keeps it from applying twice.
fn command(rank: usize) -> (usize, Value) {
    let turn = rank / COMMANDS_A_TURN + 1;
    let mover = turn % 2;
    let row = turn.div_ceil(2) % 2;
    let (unit, column) = [(1, 2), (2, 3)][mover];
    let (seat, mut request) = match rank % COMMANDS_A_TURN {
        0 => (1 - mover, end_turn()),
        1 | 3 => (mover, json!({"type": "order", "unit": unit, "to": [column, row]})),
        2 => (mover, json!({"type": "cancel", "unit": unit})),
        _ => (mover, end_turn()),
    };
    request["key"] = json!(rank.to_string());
    (seat, request)
}

impl Game {
    /// Checks the game against all that was acknowledged, and takes both seats.
    fn resume(&mut self, daemon: &Daemon) -> [Client; 2] {
        let sql = "SELECT entry ->> 'key' FROM entries JOIN journals ON journals.id = journal WHERE table_id = ? ORDER BY entries.id";
        let database = daemon.database();
        let mut query = database.prepare(sql).expect("the query is valid");
        let keys: Vec<String> = query.query_map([&self.id], |row| row.get(0)).expect("it runs").flatten().collect();
        assert!((self.acknowledged..=self.acknowledged + 1).contains(&keys.len()), "an acknowledged order is lost");
        assert!(keys.iter().enumerate().all(|(rank, key)| *key == rank.to_string()), "an order is there twice");

        // The command that was under way is sent again, whether or not it was committed.
        let mut players = self.tokens.each_ref().map(|token| come_back(daemon, &self.id, token));
        let (seat, request) = command(self.acknowledged);
        players[seat].ok(request);
        self.acknowledged += 1;
        let turn = self.acknowledged / COMMANDS_A_TURN + 1;
        let done = self.acknowledged % COMMANDS_A_TURN;
        let mover = turn % 2;
        players[mover] = come_back(daemon, &self.id, &self.tokens[mover]);
        let board = players[mover].board("");
        let to_play = if done == 0 { 2 - mover } else { mover + 1 };
        assert!(
            board.contains(&format!("turn: {turn}\nhq-wins: yes\nto-play: {to_play}\n")),
            "after {}: {board}",
            self.acknowledged
        );
        assert_eq!(board.contains("order: "), done == 2 || done == 4);
        players
    }

    fn play_until_cut_off(&mut self, mut players: [Client; 2], progress: &mpsc::Sender<()>) {
        for _ in 0..100_000 {
            let (seat, request) = command(self.acknowledged);
            let Ok(reply) = players[seat].try_ask(&request) else { return };
            assert_eq!(reply["type"], "ok", "{request}: {reply}");
            players[seat].forget();
            let _ = progress.send(());
            self.acknowledged += 1;
        }
    }
}

fn kill_repeatedly(kills: usize) {
    let mut daemon = Daemon::start(MAP, &[]);
    let game = |_| {
        let (id, _, tokens) = new_game(&daemon, json!({}));
        Game { id, tokens, acknowledged: 0 }
    };
    let mut games: [Game; TABLES] = std::array::from_fn(game);
    let mut seed = 6467_u64;
    for _ in 0..kills {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let players = games.each_mut().map(|game| game.resume(&daemon));
        let (progress, played) = mpsc::channel();
        thread::scope(|scope| {
            for (game, players) in games.iter_mut().zip(players) {
                scope.spawn(|| game.play_until_cut_off(players, &progress));
            }
            for _ in 0..(seed >> 50) % 40 {
                played.recv_timeout(Duration::from_secs(30)).expect("the tables play");
            }
            thread::sleep(Duration::from_micros((seed >> 33) % 2000));
            daemon.kill();
        });
        daemon.restart();
    }
    for game in &mut games {
        game.resume(&daemon);
    }
    let total: usize = games.iter().map(|game| game.acknowledged).sum();
    assert!(total > 2 * TABLES * kills, "the tables played between the kills");
    println!("{kills} kills, {total} commands acknowledged, none lost and none doubled");
}

#[test]
fn no_acknowledged_order_is_lost_or_doubled_by_a_kill() {
    kill_repeatedly(25);
}

#[test]
#[ignore = "the long run, for docs/reliability.md"]
fn five_hundred_kills() {
    kill_repeatedly(500);
}
