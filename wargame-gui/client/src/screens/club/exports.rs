//! Files from the club. A page hands one to its browser, and a window keeps it in its data folder.

use std::io;
use std::path::PathBuf;

use wargame_common::club::ClubRequest;

use crate::kit::Context;

/// Asks the club for a file, and gives it to the player under this name, with the time.
pub(super) fn fetch(request: &ClubRequest, stem: String, extension: &'static str, cx: &mut Context) {
    cx.tell_club(request, move |reply, cx| {
        let name = format!("{stem}-{}.{extension}", cx.ports.platform.timestamp().replace(':', ""));
        let text = reply.file.unwrap_or_default();
        if let Some(site) = cx.ports.site() {
            return site.download(&name, &text);
        }
        match write(&name, &text, cx) {
            Ok(path) => cx.notify(|| t!("export-done"), move || t!("saved", file = path.display().to_string())),
            Err(cause) => {
                let text = move || t!("cannot-save-text", file = name.as_str(), cause = cause.to_string());
                cx.notify(|| t!("cannot-save"), text);
            }
        }
    });
}

fn write(name: &str, text: &str, cx: &Context) -> io::Result<PathBuf> {
    let folder = cx.storage().data_path("exports").ok_or(io::ErrorKind::NotFound)?;
    cx.storage().create_private_folder(&folder)?;
    let path = folder.join(name);
    cx.storage().write(&path, text)?;
    Ok(path)
}
