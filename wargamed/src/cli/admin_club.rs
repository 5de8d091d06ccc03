//! The tasks of `wargamed admin` that concern the club. Each is one of the club's requests.

use std::time::{Duration, UNIX_EPOCH};

use clap::{Args, Subcommand};
use serde_json::Value;
use wargame_common::club::{Act, ClubReply, ClubRequest, Report, Time};
use wargame_common::fault::shortened;
use wargame_common::protocol::RecordId;

#[derive(Args)]
pub(super) struct Why {
    /// Why, for the record
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

#[derive(Subcommand)]
pub(super) enum ClubTask {
    /// Make a member a moderator
    Appoint {
        /// The member's name
        name: String,
        /// Make them an ordinary member again
        #[arg(long)]
        undo: bool,
    },
    /// Print a code with which one person may register
    Invite,
    /// Print a code with which a member may set a lost password, for a day
    Reset {
        /// The member's name
        name: String,
    },
    /// Keep a member from chatting and challenging
    Mute {
        /// The member's name
        name: String,
        /// For how long, such as 2h or 7days. 0s lifts it
        #[arg(value_parser = seconds)]
        time: u32,
        #[command(flatten)]
        why: Why,
    },
    /// Keep a member or an address out
    Ban {
        /// The member's name, or with --address an IP address as `peers` gives it
        who: String,
        /// For how long, such as 2h or 7days. 0s lifts it
        #[arg(value_parser = seconds)]
        time: u32,
        /// Ban an address, and for IPv6 its /64
        #[arg(long)]
        address: bool,
        #[command(flatten)]
        why: Why,
    },
    /// Give a member another name
    Rename {
        /// The member's name
        name: String,
        /// The new one
        new_name: String,
        #[command(flatten)]
        why: Why,
    },
    /// Take a result out of the ratings and the standings
    Annul {
        /// The table's id
        table: String,
        /// The game's number there, as in its replay's link
        #[arg(default_value_t = 0)]
        number: u32,
        #[command(flatten)]
        why: Why,
    },
    /// List the lines of chat that members have reported
    Reports,
    /// Take a report off that list
    Settle {
        /// Its number
        report: i64,
    },
    /// List what moderators and the admin have done, from the newest
    Acts {
        /// Go on from here, as the last page says
        #[arg(long, value_name = "N")]
        from: Option<i64>,
    },
}

fn seconds(text: &str) -> Result<u32, String> {
    let time =
        humantime::parse_duration(text).map_err(|error| format!("expected a time such as 2h or 7days ({error})"))?;
    time.as_secs().try_into().map_err(|_| "the longest is 136 years".into())
}

impl ClubTask {
    pub(super) fn request(&self) -> ClubRequest {
        match self {
            ClubTask::Appoint { name, undo } => ClubRequest::Appoint { name: name.clone(), undo: *undo },
            ClubTask::Invite => ClubRequest::Invite,
            ClubTask::Reset { name } => ClubRequest::ResetCode { name: name.clone() },
            ClubTask::Mute { name, time, why } => {
                ClubRequest::Mute { name: name.clone(), seconds: *time, reason: why.reason.clone() }
            }
            ClubTask::Ban { who, time, address, why } => ClubRequest::Ban {
                name: (!address).then(|| who.clone()),
                address: address
                    .then(|| who.parse().map_or(who.clone(), |peer: std::net::SocketAddr| peer.ip().to_string())),
                guest: None,
                seconds: *time,
                reason: why.reason.clone(),
            },
            ClubTask::Rename { name, new_name, why } => {
                ClubRequest::Rename { name: name.clone(), new_name: new_name.clone(), reason: why.reason.clone() }
            }
            ClubTask::Annul { table, number, why } => ClubRequest::Annul {
                record: RecordId { table: table.clone(), number: *number },
                reason: why.reason.clone(),
            },
            ClubTask::Reports => ClubRequest::Reports,
            ClubTask::Settle { report } => ClubRequest::SettleReport { id: *report },
            ClubTask::Acts { from } => ClubRequest::Acts { from: *from },
        }
    }

    /// What has been done, for a task whose answer has nothing to show.
    fn confirmation(&self) -> Option<String> {
        Some(match self {
            ClubTask::Appoint { name, undo: false } => format!("{name} is a moderator"),
            ClubTask::Appoint { name, undo: true } => format!("{name} is an ordinary member"),
            ClubTask::Mute { name, time: 0, .. } => format!("{name} is not muted"),
            ClubTask::Mute { name, time, .. } => format!("{name} is muted for {}", length(*time)),
            ClubTask::Ban { who, time: 0, .. } => format!("{who} is not banned"),
            ClubTask::Ban { who, time, .. } => format!("{who} is banned for {}", length(*time)),
            ClubTask::Rename { name, new_name, .. } => format!("{name} is now {new_name}"),
            ClubTask::Annul { table, number, .. } => format!("game {number} at {table} no longer counts"),
            ClubTask::Settle { report } => format!("report {report} is settled"),
            ClubTask::Invite | ClubTask::Reset { .. } | ClubTask::Reports | ClubTask::Acts { .. } => return None,
        })
    }
}

fn date(time: Time) -> impl std::fmt::Display {
    humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(time.max(0) as u64))
}

fn length(seconds: u32) -> String {
    humantime::format_duration(Duration::from_secs(seconds.into())).to_string()
}

fn describe_report(Report { id, at, reporter, speaker, text, table }: Report) -> String {
    let guest = if speaker.member { "" } else { " (guest)" };
    let place = table.as_deref().unwrap_or("the lobby");
    format!("{id:>4}  {}  by {reporter}, in {place}  {}{guest}: {text}", date(at), speaker.name)
}

fn describe_act(Act { at, moderator, act, target, members, seconds, reason }: Act) -> String {
    let time = seconds.map(length).unwrap_or_default();
    let names = members.join(", ");
    let subject = if names.is_empty() || names == target { target } else { format!("{target} ({names})") };
    let parts = [date(at).to_string(), moderator.unwrap_or("(admin)".into()), act, subject, time, reason];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("  ")
}

/// The lines of an answer, for people.
pub(super) fn describe(task: &ClubTask, answer: &Value) -> Vec<String> {
    let ClubReply { code, reports, acts, next, .. } = serde_json::from_value(answer.clone()).unwrap_or_default();
    let mut lines = Vec::from_iter(task.confirmation());
    lines.extend(code.map(|code| code.reveal().to_owned()));
    lines.extend(reports.into_iter().flatten().map(describe_report));
    lines.extend(acts.into_iter().flatten().map(describe_act));
    lines.extend(next.map(|next| format!("for more: --from {next}")));
    lines.iter().map(|line| shortened(line, 4096)).collect()
}
