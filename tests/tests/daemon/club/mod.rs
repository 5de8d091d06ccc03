//! The club: accounts, the lobby, ratings, tournaments and moderation. Notices are tested beside the browser, since
//! their counterparts are packages for Node.js.

mod access;
mod accounts;
mod durability;
mod finding_games;
mod moderation;
mod ratings;
mod tournaments;

use super::*;

const PASSWORD: &str = "correct horse";

/// A member at one device.
struct Member {
    client: Client,
    name: String,
    session: String,
    recovery_code: String,
}

impl std::ops::Deref for Member {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl std::ops::DerefMut for Member {
    fn deref_mut(&mut self) -> &mut Client {
        &mut self.client
    }
}

#[track_caller]
fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text")).into()
}

fn register(name: &str) -> Value {
    json!({"type": "register", "name": name, "password": PASSWORD})
}

fn login(name: &str) -> Value {
    json!({"type": "login", "name": name, "password": PASSWORD})
}

fn hello(session: &str) -> Value {
    json!({"type": "hello", "version": 1, "session": session})
}

fn join(table: &str) -> Value {
    json!({"type": "join", "table": table})
}

fn silent(daemon: &Daemon) -> Client {
    Client::silent(daemon.address()).expect("the daemon listens")
}

impl Member {
    fn of_reply(client: Client, reply: &Value) -> Member {
        let recovery_code = reply["recovery_code"].as_str().unwrap_or_default().into();
        Member { client, name: text(&reply["account"]), session: text(&reply["session"]), recovery_code }
    }

    /// Signs in by this request, on a new connection.
    #[track_caller]
    fn by(daemon: &Daemon, request: Value) -> Member {
        let mut client = daemon.client("");
        let reply = client.ok(request);
        Member::of_reply(client, &reply)
    }

    #[track_caller]
    fn new(daemon: &Daemon, name: &str) -> Member {
        Member::by(daemon, register(name))
    }

    fn moderator(daemon: &Daemon, name: &str) -> Member {
        let member = Member::new(daemon, name);
        daemon.admin(&["appoint", name]);
        member
    }

    /// Another connection of the same device.
    #[track_caller]
    fn connect(&self, daemon: &Daemon) -> Client {
        let mut client = silent(daemon);
        assert_eq!(client.ok(hello(&self.session))["account"], self.name);
        client
    }

    fn home(&mut self) -> Value {
        self.ok(json!({"type": "home"}))["home"].take()
    }
}

fn members<const COUNT: usize>(daemon: &Daemon, names: [&str; COUNT]) -> [Member; COUNT] {
    names.map(|name| Member::new(daemon, name))
}

/// Starts a wargame with these keys between two members, on new connections.
fn start_game(daemon: &Daemon, players: [&Member; 2], mut create: Value) -> (String, [Client; 2]) {
    create["type"] = json!("create");
    create["game"] = json!("wargame");
    let mut clients = players.map(|member| member.connect(daemon));
    let id = text(&clients[0].ok(create)["table"]);
    clients[0].sit();
    clients[1].ok(join(&id));
    clients[1].sit();
    (id, clients)
}

/// Plays a rated game, and gives its table's id.
fn beat(daemon: &Daemon, winner: &Member, loser: &Member) -> String {
    let (id, [_winner, mut loser]) = start_game(daemon, [winner, loser], json!({"rated": true}));
    loser.send("G");
    loser.board("winner: ");
    id
}

fn profile(daemon: &Daemon, name: &str) -> Value {
    daemon.client("").ok(json!({"type": "profile", "name": name}))["profile"].take()
}

/// A member's rating at the wargame, and the number of its games.
fn rating(daemon: &Daemon, name: &str) -> Value {
    let rating = &profile(daemon, name)["ratings"]["wargame"];
    json!([rating["rating"], rating["games"]])
}

/// One key of each object in a list.
fn each(list: &Value, key: &str) -> Value {
    list.as_array().expect("a list").iter().map(|item| item[key].clone()).collect()
}
