//! What a large club costs, beside one of a tenth its size.

use std::time::Instant;

use serde_json::{Value, json};

use crate::Result;
use crate::compare::BUSY_TABLES;
use crate::member::Member;
use crate::report::{Figures, figures, milliseconds, quantile};
use crate::scale::{REQUEST, tenfold};
use crate::script::Field;
use crate::server::{Kind, Server};
use crate::table::Measurement;
use crate::turns::{Contender, in_turns};

const MEMBERS: usize = 10_000;
const GAMES_A_MEMBER: usize = 10;
const SAMPLES: usize = 500;

struct Club {
    server: Server,
    /// The member who has played most.
    reader: Member,
    /// From the daemon's launch until that member had the home screen, in milliseconds.
    first_answer: f64,
}

impl Club {
    async fn of_size(members: usize) -> Result<Club> {
        let server = Server::start(Kind::Wargamed)?;
        let sign_in = |kind: &str| json!({"type": kind, "name": "Ada", "password": "12345678"});
        Member::greet(&server.address).await?.ask(sign_in("register")).await?;
        let games = GAMES_A_MEMBER * members;
        let sql =
            include_str!("club.sql").replace("MEMBERS", &members.to_string()).replace("GAMES", &games.to_string());
        let server = server.restart_after(&sql)?;
        let began = Instant::now();
        let mut reader = Member::greet(&server.address).await?;
        reader.ask(sign_in("login")).await?;
        reader.ask(json!({"type": "home"})).await?;
        Ok(Club { first_answer: milliseconds(server.start + began.elapsed()), server, reader })
    }
}

/// The median time of a request at each club, in milliseconds. They are asked in turns.
async fn answer_times(clubs: &mut [Club; 2], request: &Value) -> Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..SAMPLES {
        for (club, times) in clubs.iter_mut().zip(&mut times) {
            let began = Instant::now();
            club.reader.ask(request.clone()).await?;
            times.push(milliseconds(began.elapsed()));
        }
    }
    Ok(times.map(|times| quantile(&times, 0.5)))
}

pub(crate) async fn tenfold_club() -> Result<Figures> {
    let mut clubs = [Club::of_size(MEMBERS).await?, Club::of_size(10 * MEMBERS).await?];
    let mut all = tenfold("launch to a member's home screen, ms", clubs.each_ref().map(|club| club.first_answer));
    for (name, request) in [
        ("the home screen, ms", json!({"type": "home"})),
        ("the longest profile, ms", json!({"type": "profile", "name": "Ada"})),
        ("a leaderboard's first page, ms", json!({"type": "leaderboard", "game": "wargame"})),
        ("its hundredth, ms", json!({"type": "leaderboard", "game": "wargame", "page": 99})),
    ] {
        all.extend(tenfold(name, answer_times(&mut clubs, &request).await?));
    }
    let [small, large] = clubs.map(|club| club.server);
    let busy = async |server| Contender::busy(server, BUSY_TABLES, Field::USUAL).await;
    // With another build beside this one, the empty store is that build's.
    let empty = Server::start(if Kind::has_other() { Kind::WargamedOther } else { Kind::Wargamed })?;
    let measurements = in_turns([busy(small).await?, busy(large).await?, busy(empty).await?]).await?;
    let [small, large, empty] = measurements.each_ref().map(Measurement::microseconds_a_request);
    all.extend(tenfold(REQUEST, [small, large]));
    all.extend(figures([("at x10, times that of an empty store", large / empty)]));
    Ok(all)
}
