//! After a start, a table whose player comes back waits for no other table.

use std::rc::Rc;
use std::time::Duration;

use serde_json::json;
use tokio::time::timeout;
use wargame_common::protocol::Frame;

use super::world::simulate;
use crate::base::Limits;
use crate::budget::Lane;

#[test]
fn a_player_gets_a_table_back_while_the_daemon_and_a_stranger_are_busy_with_others() {
    simulate(Limits::default(), async |world| {
        let mut ada = world.call(1).await;
        let made = ada.ok(json!({"type": "create", "game": "wargame"})).await;
        ada.send(Frame::Seat).await;
        ada.ok(json!({"type": "add_bot"})).await;

        let world = Rc::into_inner(world).unwrap().restart().await;
        // These stand for tables that take for ever to be read.
        let mut busy = Vec::new();
        for account in [world.account(None), world.account(Some(2))] {
            busy.extend(std::iter::from_fn(|| account.try_turn(Lane::Waking)));
        }
        assert!(!busy.is_empty());
        let play = async {
            let mut ada = world.call(1).await;
            ada.ok(json!({"type": "join", "table": made["table"], "token": made["token"]})).await;
            ada.ok(json!({"type": "end_turn"})).await;
        };
        timeout(Duration::from_millis(10), play).await.unwrap();
    });
}
