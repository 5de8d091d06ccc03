//! What FLTK does not tell of a key: its place on the keyboard, and whether it is really down.
//!
//! A key is named by the symbol that it has without Shift in the first layout.

pub(super) use self::system::is_down;

/// The letter or digit that a key stands for, in layouts that lack some Latin letters or need Shift for digits.
pub(super) fn letter_by_place(symbol: u32) -> Option<char> {
    let own = char::from_u32(symbol).filter(char::is_ascii_alphanumeric);
    own.or_else(|| system::us_letter(symbol))
}

#[cfg(all(unix, not(target_os = "macos")))]
mod system {
    use std::sync::LazyLock;

    use x11rb::connection::Connection;
    use x11rb::errors::ReplyError;
    use x11rb::protocol::xproto::ConnectionExt;
    use x11rb::rust_connection::RustConnection;

    /// What a US keyboard has, row by row, from the X11 key code of each row's first key.
    const US_ROWS: [(u8, &str); 4] = [(10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];

    static SERVER: LazyLock<Option<RustConnection>> = LazyLock::new(|| {
        let connected = x11rb::connect(None).inspect_err(|error| eprintln!("cannot reach the keyboard: {error}"));
        connected.ok().map(|(server, _)| server)
    });

    fn ask<T>(question: impl FnOnce(&RustConnection) -> Result<T, ReplyError>) -> Option<T> {
        question(SERVER.as_ref()?).inspect_err(|error| eprintln!("cannot read the keyboard: {error}")).ok()
    }

    /// Each key's code with its symbol. It is asked for anew, since layouts change.
    fn keys(server: &RustConnection) -> Result<Vec<(u8, u32)>, ReplyError> {
        let codes = server.setup().min_keycode..=server.setup().max_keycode;
        let mapping = server.get_keyboard_mapping(*codes.start(), codes.len() as u8)?.reply()?;
        Ok(codes.zip(mapping.keysyms.into_iter().step_by(mapping.keysyms_per_keycode.max(1).into())).collect())
    }

    fn codes_of(symbol: u32, keys: &[(u8, u32)]) -> impl Iterator<Item = u8> {
        keys.iter().filter(move |(_, own)| *own == symbol).map(|(code, _)| *code)
    }

    /// What a US keyboard has in the key's place, unless the layout has that letter on another key.
    pub(super) fn us_letter(symbol: u32) -> Option<char> {
        let keys = ask(keys)?;
        let on_us =
            |code: u8| US_ROWS.iter().find_map(|(first, row)| row.chars().nth(code.checked_sub(*first)?.into()));
        codes_of(symbol, &keys).filter_map(on_us).find(|letter| codes_of((*letter).into(), &keys).next().is_none())
    }

    /// X11 repeats a key as a release and a press. FLTK hides that release only if the press has already arrived.
    pub(in crate::shell) fn is_down(symbol: u32) -> bool {
        let is_down = ask(|server| {
            let bits = server.query_keymap()?.reply()?.keys;
            Ok(codes_of(symbol, &keys(server)?).any(|code| bits[usize::from(code / 8)] & (1 << (code % 8)) != 0))
        });
        is_down == Some(true)
    }
}

/// Other systems give Latin symbols for their keys by themselves, and send no false release.
#[cfg(not(all(unix, not(target_os = "macos"))))]
mod system {
    pub(super) fn us_letter(_: u32) -> Option<char> {
        None
    }

    pub(in crate::shell) fn is_down(_: u32) -> bool {
        false
    }
}
