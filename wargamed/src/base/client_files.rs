//! The files of the browser client, in memory. `make web` builds them into one flat folder.

use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use bytes::Bytes;

/// The page, which names the other files.
const PAGE: &str = "index.html";
/// What the build script found in the folder that `WARGAME_WEB_CLIENT` names.
const BUILT_IN: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/client_files.rs"));

/// One build of the client.
pub(crate) struct ClientFiles {
    pub(crate) page: String,
    /// The others by their names, each of which has a hash of the content. `NAME.gz` is `NAME`, packed.
    others: HashMap<String, Bytes>,
}

impl ClientFiles {
    fn new(mut files: HashMap<String, Bytes>) -> Option<ClientFiles> {
        let page = String::from_utf8_lossy(&files.remove(PAGE)?).into();
        Some(ClientFiles { page, others: files })
    }

    /// Those that the daemon was built with, if it was.
    pub(super) fn built_in() -> Option<ClientFiles> {
        ClientFiles::new(BUILT_IN.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect())
    }

    /// Reads those in a folder.
    pub(crate) fn read(folder: &Path) -> io::Result<ClientFiles> {
        let missing = || io::Error::other(format!("there is no {PAGE} in it"));
        if !folder.join(PAGE).try_exists()? {
            return Err(missing());
        }
        let mut files = HashMap::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if entry.path().is_file() {
                files.insert(entry.file_name().to_string_lossy().into(), fs::read(entry.path())?.into());
            }
        }
        ClientFiles::new(files).ok_or_else(missing)
    }

    /// The file of this name.
    pub(crate) fn get(&self, name: &str) -> Option<Bytes> {
        self.others.get(name).cloned()
    }

    /// The name of the picture with which chat programs preview a link.
    pub(crate) fn preview(&self) -> Option<&str> {
        self.name_of("preview-", ".png")
    }

    /// The page for a browser that takes no Brotli. It names the client in LZMA, which it then unpacks itself.
    pub(crate) fn page_without_brotli(&self) -> String {
        match self.name_of("client-", ".wasm").zip(self.name_of("client-", ".lzma")) {
            Some((plain, packed)) => self.page.replace(plain, packed),
            None => self.page.clone(),
        }
    }

    /// The name that has a hash between these two parts.
    fn name_of(&self, start: &str, end: &str) -> Option<&str> {
        self.others.keys().map(String::as_str).find(|name| name.starts_with(start) && name.ends_with(end))
    }
}
