//! Turns the browser client's WebAssembly and its page into the files that the daemon serves. `make web` runs it.
//!
//! Each file but `index.html` gets a hash of its content in its name, and copies in gzip and Brotli if that is worth it. In
//! the page's own files, `{NAME}` stands for the name that a file has got.

mod icons;

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use brotli::enc::BrotliEncoderParams;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

const PAGE: &str = "index.html";
/// The page's script, which only starts the bindings. Its name changes whenever theirs or the client's does.
const START: &str = "import start from './{bindings.js}';
start({ module_or_path: new URL('{client.wasm}', import.meta.url) })
  .catch((error) => { document.body.dataset.state = 'failed'; throw error; });
";
/// How many bytes of a file's hash are in its name.
const HASH_BYTES: usize = 8;

/// The files so far.
#[derive(Default)]
struct Bundle {
    /// The name that each has got, by its plain one.
    names: BTreeMap<&'static str, String>,
    files: BTreeMap<String, Vec<u8>>,
}

impl Bundle {
    fn add(&mut self, name: &'static str, bytes: Vec<u8>) -> Result<()> {
        let (stem, extension) = name.split_once('.').context("a file needs an extension")?;
        let hash: String = Sha256::digest(&bytes)[..HASH_BYTES].iter().map(|byte| format!("{byte:02x}")).collect();
        let hashed = format!("{stem}-{hash}.{extension}");
        if extension != "png" {
            let mut packed = Vec::new();
            // More iterations take much longer, and gain little.
            let options = Options { iteration_count: NonZero::<u64>::MIN, ..Options::default() };
            zopfli::compress(options, Format::Gzip, &bytes[..], &mut packed)?;
            self.files.insert(format!("{hashed}.gz"), packed);
            let mut packed = Vec::new();
            brotli::BrotliCompress(&mut &bytes[..], &mut packed, &BrotliEncoderParams::default())?;
            self.files.insert(format!("{hashed}.br"), packed);
        }
        self.files.insert(hashed.clone(), bytes);
        self.names.insert(name, hashed);
        Ok(())
    }

    /// A text with the names of the files so far.
    fn fill_in(&self, template: &str) -> Vec<u8> {
        let mut text = template.to_owned();
        for (name, hashed) in &self.names {
            text = text.replace(&format!("{{{name}}}"), hashed);
        }
        text.into_bytes()
    }

    /// Leaves alone what is the same, so that a daemon which has the files built in is not built again.
    fn write(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)?;
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if !self.files.contains_key(&*entry.file_name().to_string_lossy()) {
                fs::remove_file(entry.path())?;
            }
        }
        for (name, bytes) in &self.files {
            if !fs::read(folder.join(name)).is_ok_and(|old| old == *bytes) {
                fs::write(folder.join(name), bytes)?;
            }
        }
        Ok(())
    }
}

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [wasm, folder] = &arguments[..] else { bail!("usage: wargame-pack CLIENT.wasm FOLDER") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.remove_name_section(true).remove_producers_section(true);
    let mut bound = bindgen.generate_output().with_context(|| format!("cannot bind {}", wasm.display()))?;

    let mut bundle = Bundle::default();
    bundle.add("client.wasm", bound.wasm_mut().emit_wasm())?;
    bundle.add("bindings.js", bound.js().into())?;
    bundle.add("icon.png", icons::draw(192, false)?)?;
    bundle.add("awaited.png", icons::draw(64, true)?)?;
    bundle.add("large-icon.png", icons::draw(512, false)?)?;
    bundle.add("preview.png", include_bytes!("../../../docs/pictures/battle.png").into())?;
    bundle.add("cards.svg", include_bytes!("../../pictures/cards.svg").into())?;
    bundle.add("style.css", include_bytes!("../../web/page/style.css").into())?;
    bundle.add("wargame.webmanifest", bundle.fill_in(include_str!("../../web/page/wargame.webmanifest")))?;
    bundle.add("worker.js", bundle.fill_in(include_str!("../../web/page/worker.js")))?;
    bundle.add("start.js", bundle.fill_in(START))?;
    bundle.files.insert(PAGE.into(), bundle.fill_in(include_str!("../../web/page/index.html")));
    bundle.write(folder).with_context(|| format!("cannot write to {}", folder.display()))
}
