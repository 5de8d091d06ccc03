//! Notices by mail, through the admin's SMTP server.

use std::sync::Arc;

use lettre::message::header::{ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox, MessageBuilder};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use super::Failure;
use super::wording::{self, Wording, in_language};
use crate::club::notices::{self, Delivery, Occasion};
use crate::runtime::Shared;

/// The server, and whom mail is from.
#[derive(Clone)]
pub(crate) struct MailServer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    sender: Mailbox,
}

impl MailServer {
    /// Reads the two settings. The URL may hold a password, so no error quotes it.
    pub(crate) fn new(url: &str, sender: &str) -> Result<MailServer, String> {
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.trim()).map_err(
            |_| "`club.smtp` is not a mail server: expected one such as smtps://USER:PASSWORD@mail.example.org",
        )?;
        let sender = sender.trim().parse().map_err(|error| format!("`club.mail_from` is not an address: {error}"))?;
        Ok(MailServer { transport: transport.build(), sender })
    }

    pub(super) async fn send(self, shared: Arc<Shared>, delivery: Arc<Delivery>) -> Result<(), Failure> {
        let for_good = |error: &dyn std::error::Error| Failure::ForGood(error.to_string());
        let Some(address) = delivery.mail.clone() else { return Ok(()) };
        let Wording { heading, detail, path } = Wording::of(&delivery);
        let mut sender = self.sender;
        sender.name.get_or_insert_with(|| wording::club_name(&shared).into());
        let message_id = format!("<{}@{}>", uuid::Uuid::new_v4(), sender.email.domain());
        let mut message = Message::builder()
            .message_id(Some(message_id))
            .from(sender)
            .to(Mailbox::new(None, address.parse().map_err(|error| for_good(&error))?))
            .subject(if detail.is_empty() { heading.into() } else { format!("{heading} · {detail}") })
            .header(ContentType::TEXT_PLAIN);
        message = with_header(message, "Auto-Submitted", "auto-generated".into());

        let text = if delivery.notice.occasion == Occasion::Confirmation {
            let Some(text) = confirmation(&shared, &delivery, address).await? else { return Ok(()) };
            text
        } else {
            let link = wording::link(&shared, &path).unwrap_or_default();
            let key = delivery.unsubscribe_key.as_deref().unwrap_or_default();
            let way_out = wording::link(&shared, &format!("unsubscribe/{key}")).unwrap_or_default();
            message = with_header(message, "List-Unsubscribe", format!("<{way_out}>"));
            message = with_header(message, "List-Unsubscribe-Post", "List-Unsubscribe=One-Click".into());
            let no_more = in_language(&delivery, "To get no more mail:", "Pour ne plus recevoir de courriel\u{a0}:");
            format!("{heading}.\n{detail}\n\n{link}\n\n{no_more}\n{way_out}\n")
        };
        match self.transport.send(message.body(text).map_err(|error| for_good(&error))?).await {
            Ok(_) => Ok(()),
            // 55x is about this message or its address. Any other refusal, such as of the login, the admin can mend.
            Err(error) if error.status().is_some_and(|code| code.to_string().starts_with("55")) => {
                Err(for_good(&error))
            }
            Err(error) => Err(Failure::ForNow(error.to_string(), None)),
        }
    }
}

fn with_header(message: MessageBuilder, name: &'static str, value: String) -> MessageBuilder {
    message.raw_header(HeaderValue::new(HeaderName::new_from_ascii_str(name), value))
}

/// The text with the code, unless the member has since given another address. The code is made now, so that the store
/// never has it in clear.
async fn confirmation(shared: &Shared, delivery: &Delivery, address: String) -> Result<Option<String>, Failure> {
    let member = delivery.member;
    let code = shared.write_books(move |books| Ok(notices::confirmation_code(books, member, &address)?)).await;
    let code = code.map_err(|error| Failure::ForNow(error.to_string(), None))?;
    let request = in_language(
        delivery,
        "To get notices of your games here, type this code on your account's page:",
        "Pour recevoir ici les avis de vos parties, saisissez ce code sur la page de votre compte\u{a0}:",
    );
    let otherwise = in_language(
        delivery,
        "If you have not asked for this, do nothing, and you will get no notices.",
        "Si vous n’avez rien demandé, ne faites rien\u{a0}: vous ne recevrez aucun avis.",
    );
    Ok(code.map(|code| format!("{request}\n\n{}\n\n{otherwise}\n", code.reveal())))
}
