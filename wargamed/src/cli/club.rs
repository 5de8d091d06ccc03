//! The settings under `[club]`.

use std::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use wargame_common::club::Registration;
use wargame_common::protocol::{MAX_NAME_LENGTH, Secret, is_fit_name};

use super::values::{duration, words};
use crate::base::{ClubOptions, PublicUrl, Web};
use crate::post::{MailServer, Ways};

/// What [`ClubOptions`] and [`Ways`] are made from.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct ClubSettings {
    #[serde(deserialize_with = "name")]
    name: String,
    registration: Registration,
    guests: bool,
    plain_passwords: bool,
    holiday_days: u16,
    #[serde(deserialize_with = "duration")]
    notice_delay: Duration,
    smtp: Option<Secret>,
    mail_from: Option<String>,
    webhook: Option<Secret>,
    #[serde(deserialize_with = "origins")]
    push_servers: Vec<String>,
}

impl Default for ClubSettings {
    fn default() -> ClubSettings {
        let ClubOptions {
            name, registration, guests, plain_passwords, holiday_days, notice_delay, push_servers, ..
        } = ClubOptions::default();
        ClubSettings {
            name,
            registration,
            guests,
            plain_passwords,
            holiday_days,
            notice_delay,
            smtp: None,
            mail_from: None,
            webhook: None,
            push_servers,
        }
    }
}

fn name<'de, D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
    let name = String::deserialize(input)?.trim().to_owned();
    if is_fit_name(&name) {
        Ok(name)
    } else {
        Err(Error::custom(format!("a club's name is one line of up to {MAX_NAME_LENGTH} characters")))
    }
}

fn origins<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<String>, D::Error> {
    let origin = |word: &String| word.parse::<PublicUrl>().map(|url| url.origin).map_err(Error::custom);
    words(input, r#"["https://push.example.org"]"#)?.iter().map(origin).collect()
}

impl ClubSettings {
    pub(super) fn to_options(&self) -> ClubOptions {
        ClubOptions {
            name: self.name.clone(),
            registration: self.registration,
            guests: self.guests,
            plain_passwords: self.plain_passwords,
            holiday_days: self.holiday_days,
            notice_delay: self.notice_delay,
            has_mail: self.smtp.is_some(),
            has_webhook: self.webhook.is_some(),
            push_servers: self.push_servers.clone(),
        }
    }

    /// The ways by which notices go out.
    pub(super) fn to_ways(&self, web: &Web) -> Result<Ways, String> {
        let mail = match (&self.smtp, &self.mail_from) {
            (None, _) => None,
            (Some(_), None) => return Err("`club.smtp` needs `club.mail_from`".into()),
            _ if web.public_url.is_none() => {
                return Err("`club.smtp` needs `web.public_url` or `web.domain`, for the links in each mail".into());
            }
            (Some(url), Some(sender)) => Some(MailServer::new(url.reveal(), sender)?),
        };
        let webhook = self.webhook.as_ref().map(|url| url.reveal().parse()).transpose();
        Ok(Ways { mail, webhook: webhook.map_err(|cause| format!("`club.webhook`: {cause}"))? })
    }
}
