//! The club of the daemon on the network. It has the same to tell, whatever is done there.

use serde_json::{Value, json};
use wargame_common::club::ClubRequest;

pub(in crate::tests) const SESSION: &str = "session-of-ada";
/// It was ended while its game at `t2` went on.
pub(in crate::tests) const ENDED_TOURNAMENT: i64 = 3;

/// Ada is a moderator. She is challenged at `t1`, and awaited at `t2`, where those exist.
pub(super) fn home(is_ada: bool, tables: &[Value]) -> Value {
    let table = |id: &'static str| tables.iter().filter(move |table| is_ada && table["table"] == id).cloned();
    let own = table("t2").map(|mut table| {
        table["seat"] = json!(1);
        table["your_turn"] = json!(true);
        table
    });
    let bob = json!({"name": "Bob", "member": true});
    json!({
        "name": "Rooks", "registration": "open", "guests": true, "secure": true,
        "account": is_ada.then_some("Ada"), "moderator": is_ada,
        "tables": own.collect::<Value>(), "challenges": table("t1").collect::<Value>(),
        "present": [bob, {"name": "Eve", "member": false}], "present_count": 2,
        "chat": [{"number": 1, "speaker": bob, "text": "Good evening"}],
        "tournament_news": 0,
    })
}

fn tournament(id: i64) -> Value {
    let rules = json!({"name": format!("Cup {id}"), "game": "wargame", "format": "swiss", "clock": 120});
    let stage = ["open", "running", "over"][id as usize - 1];
    json!({"id": id, "rules": rules, "stage": stage, "organiser": "Ada", "created_at": 0, "entrants": 3})
}

/// The keys of the answer to any other request.
pub(super) fn answer(request: &ClubRequest) -> Value {
    let standing =
        |name| json!({"name": name, "points": 60, "buchholz": 40, "sonneborn_berger": 0, "withdrawn": false});
    let device = |id, label| json!({"id": id, "label": label, "seen_at": 0, "current": id == 1, "push": false});
    match request {
        ClubRequest::Login { password, .. } if password.reveal() == "wrong" => {
            json!({"type": "error", "code": "bad_login", "message": ""})
        }
        ClubRequest::Login { .. } | ClubRequest::Redeem { .. } => json!({"account": "Ada", "session": SESSION}),
        ClubRequest::Register { .. } | ClubRequest::Recover { .. } => {
            json!({"account": "Ada", "session": SESSION, "recovery_code": "AAAA-BBBB"})
        }
        ClubRequest::Progress { .. } => json!({"progress": {"campaigns": {}, "puzzles": ["duel-09"]}}),
        ClubRequest::Pair | ClubRequest::Invite => json!({"code": "CCCC-DDDD"}),
        ClubRequest::Export | ClubRequest::Leaderboard { csv: true, .. } => json!({"file": "the file"}),
        ClubRequest::Settings => json!({"settings": {
            "devices": [device(1, "Desk"), device(2, "Phone")], "blocked": ["Pest"], "has_mail": true, "webhook": true,
            "push_key": "key", "holiday_days_left": 30,
        }}),
        ClubRequest::Leaderboard { .. } => json!({
            "leaderboard": [{"rank": 1, "name": "Bob", "rating": 1579, "games": 1, "provisional": true}], "next": 1,
        }),
        ClubRequest::Profile { name, .. } => json!({"next": 7, "profile": {
            "name": name, "joined_at": 1_769_860_800, "online": true, "on_holiday": false, "blocked": false,
            "ratings": {"wargame": {"rating": 1579, "games": 1, "provisional": true, "history": [1579]}},
            "opponents": [{"name": "Eve", "wins": 1, "draws": 0, "losses": 0}],
            "games": [{
                "record": {"table": "old", "number": 0}, "game": "wonders", "ended_at": 0, "place": 2, "seats": 3,
                "drawn": false, "opponents": ["Eve"], "change": -4, "annulled": false,
            }],
        }}),
        ClubRequest::FindMembers { start } => {
            json!({"members": Vec::from_iter(["Bob", "Boris"].into_iter().filter(|name| name.starts_with(start)))})
        }
        ClubRequest::Tournaments { .. } => json!({"tournaments": [tournament(1), tournament(2)], "next": 1}),
        ClubRequest::CreateTournament(_) => json!({"id": 1}),
        ClubRequest::Tournament { id, round } => json!({"tournament": {
            "summary": tournament(*id), "standings": (["Ada", "Bob", ""].map(standing)),
            "rounds": 2, "paired": 2 * (id - 1), "round": round.unwrap_or(2),
            "pairings": [{"table": if *id == ENDED_TOURNAMENT { "t2" } else { "house" }, "players": ["Ada", "Bob"]}, {"players": [""], "points": [120]}],
        }}),
        ClubRequest::Reports => json!({"reports": [
            {"id": 1, "at": 0, "reporter": "Bob", "speaker": {"name": "Pest", "member": true}, "text": "rude"},
        ]}),
        ClubRequest::Acts { .. } => {
            json!({"next": 1, "acts": [{"at": 0, "act": "mute", "target": "Pest", "seconds": 60, "reason": ""}]})
        }
        _ => json!({}),
    }
}
