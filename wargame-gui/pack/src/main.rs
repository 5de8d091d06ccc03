//! Turns the browser client's WebAssembly and its page into the files that the daemon serves. `make web` runs it.
//!
//! Each file but `index.html` gets a hash of its content in its name, and copies in gzip and Brotli if that is worth it. In
//! the page's own files, `{NAME}` stands for the name that a file has got.

mod icons;

use std::collections::BTreeMap;
use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use brotli::enc::BrotliEncoderParams;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use zopfli::{Format, Options};

const PAGE: &str = "index.html";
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
        if !["png", "lzma"].contains(&extension) {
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

/// The WebAssembly of the program of this name, and the script that binds it to a page.
fn bind(programs: &Path, name: &str) -> Result<(Vec<u8>, Vec<u8>)> {
    let path = programs.join(name).with_extension("wasm");
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&path).web(true)?.remove_name_section(true).remove_producers_section(true);
    let mut bound = bindgen.generate_output().with_context(|| format!("cannot bind {}", path.display()))?;
    Ok((bound.wasm_mut().emit_wasm(), bound.js().into()))
}

fn lzma(bytes: &[u8]) -> Result<Vec<u8>> {
    // WebAssembly has no alignment for the coder to rely on.
    let options = LzmaOptions { pb: 0, ..LzmaOptions::with_preset(6) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [programs, folder] = &arguments[..] else { bail!("usage: wargame-pack WASM_FOLDER FOLDER") };
    let (client, bindings) = bind(programs, "wargame-web")?;
    let (unpacker, unpacker_bindings) = bind(programs, "wargame-unpack")?;

    let mut bundle = Bundle::default();
    bundle.add("client.lzma", lzma(&client)?)?;
    bundle.add("client.wasm", client)?;
    bundle.add("bindings.js", bindings)?;
    bundle.add("unpacker.wasm", unpacker)?;
    bundle.add("unpacker.js", unpacker_bindings)?;
    bundle.add("icon.png", icons::draw(192, false)?)?;
    bundle.add("awaited.png", icons::draw(64, true)?)?;
    bundle.add("large-icon.png", icons::draw(512, false)?)?;
    bundle.add("preview.png", include_bytes!("../../../docs/pictures/battle.png").into())?;
    bundle.add("cards.svg", include_bytes!("../../pictures/cards.svg").into())?;
    bundle.add("style.css", include_bytes!("../../web/page/style.css").into())?;
    bundle.add("wargame.webmanifest", bundle.fill_in(include_str!("../../web/page/wargame.webmanifest")))?;
    bundle.add("worker.js", bundle.fill_in(include_str!("../../web/page/worker.js")))?;
    bundle.add("start.js", bundle.fill_in(include_str!("../../web/page/start.js")))?;
    bundle.files.insert(PAGE.into(), bundle.fill_in(include_str!("../../web/page/index.html")));
    bundle.write(folder).with_context(|| format!("cannot write to {}", folder.display()))
}
