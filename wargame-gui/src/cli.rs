//! The command line, which says on which screen the window opens.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, CommandFactory, Parser};
use clap_complete::Shell;
use wargame_common::file::{self, data_dir};
use wargame_common::protocol::{Address, Invitation};
use wargame_common::wargame::Rules;
use wargame_common::wargame::maps::{self, Source};
use wargame_common::wonders::{self, Catalog};

use crate::app::App;
use crate::games::GameKind;
use crate::net::Net;
use crate::screens::setup::{ANY_INTERFACE, Setup};
use crate::shell::{self, Tiles};
use crate::words::{self, Language};

/// Plays the wargame and Seven Wonders, on one screen or over the network. With no flag, opens the start screen.
#[derive(Parser)]
#[command(name = "wargame-gui", version, group = ArgGroup::new("mode"))]
struct Cli {
    /// Plays at this screen. With --map, goes straight to the first turn
    #[arg(long, group = "mode")]
    local: bool,
    /// Hosts a game and takes its first seat (default: every interface, port 6467)
    #[arg(long, group = "mode", value_name = "ADDR", num_args = 0..=1, default_missing_value = ANY_INTERFACE)]
    host: Option<Address>,
    /// Joins a game
    #[arg(long, group = "mode", value_name = "HOST[:PORT]|INVITATION")]
    connect: Option<Invitation>,
    /// Watches a game
    #[arg(long, group = "mode", value_name = "HOST[:PORT]|INVITATION")]
    spy: Option<Invitation>,
    /// The game to set up (default: wargame)
    #[arg(long, conflicts_with_all = ["connect", "spy", "map"])]
    game: Option<GameKind>,
    /// The wargame's map, or the saved game of either kind, to start from
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["connect", "spy"])]
    map: Option<PathBuf>,
    /// The ruleset for maps and saves that name none
    #[arg(long, value_name = "FILE", conflicts_with_all = ["connect", "spy"])]
    rules: Option<PathBuf>,
    /// The cards and boards of Seven Wonders (default: the first edition)
    #[arg(long, value_name = "FILE", conflicts_with_all = ["connect", "spy"])]
    cards: Option<PathBuf>,
    /// Your name, as the other players see it
    #[arg(long, value_parser = name)]
    name: Option<String>,
    /// A folder whose `tiles` replace the built-in ones (default: `theme` in the data folder)
    #[arg(long, value_name = "DIR")]
    theme: Option<PathBuf>,
    /// The language (default: the locale's)
    #[arg(long)]
    language: Option<Language>,
    /// Writes the man page and the shell completions to a folder, for packaging
    #[arg(long, hide = true)]
    manuals: Option<PathBuf>,
}

fn name(text: &str) -> Result<String, String> {
    let fitted = crate::ui::Field::OwnName.fit(text);
    if fitted == text { Ok(fitted) } else { Err(wargame_common::protocol::Rejection::BadName.to_string()) }
}

/// Reads the command line and the files that it names. Nothing here needs a display.
pub(crate) fn launch() -> Result<(App, Tiles), String> {
    let cli = Cli::parse();
    if let Some(folder) = &cli.manuals {
        write_manuals(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        std::process::exit(0);
    }
    words::choose(cli.language.unwrap_or_else(Language::of_locale));
    let rules = cli.rules.as_deref().map_or_else(|| Ok(Rules::classic()), |path| file::parse(path, Rules::read))?;
    if let Some(theme) = cli.theme.as_ref().filter(|theme| !theme.is_dir()) {
        return Err(format!("{}: there is no such folder", theme.display()));
    }
    let (tiles, broken_tiles) = Tiles::load(cli.theme.or_else(|| Some(data_dir()?.join("theme"))).as_deref());

    let mut setup = Setup::new(&rules, cli.name.unwrap_or_default());
    let is_wonders = |path: &&Path| file::read_text(path).is_ok_and(|text| wonders::Save::is_meant(&text));
    let saved = cli.map.as_deref().filter(is_wonders).map(|path| file::parse(path, wonders::Save::read)).transpose()?;
    if saved.is_some() && cli.host.is_some() {
        return Err("a saved game of Seven Wonders holds everyone's secrets, so it cannot be hosted".into());
    } else if saved.is_none() && (cli.map.is_some() || cli.host.is_some()) {
        let name = cli.map.as_deref().unwrap_or(Path::new(maps::DEFAULT));
        setup.offer(Source::find(name, data_dir().as_deref()).read(&rules)?, name);
    }
    setup.game = cli.game.unwrap_or(GameKind::Wargame);
    let net = Net::new(shell::wake).map_err(|error| format!("cannot start: {error}"))?;
    let mut app = App::new(net, rules, setup);
    if let Some(path) = &cli.cards {
        app.cards = file::parse(path, Catalog::read)?;
    }
    match (cli.host, cli.connect, cli.spy) {
        _ if saved.is_some() => saved.iter().for_each(|save| app.load_wonders(save)),
        (Some(address), ..) => app.launch_host(&address)?,
        (_, Some(address), _) => app.launch_guest(address, false),
        (.., Some(address)) => app.launch_guest(address, true),
        _ if cli.local => app.launch_hotseat(cli.map.is_some()),
        _ if cli.map.is_some() || cli.game.is_some() => app.launch_hotseat(false),
        _ => app.launch_plainly(),
    }
    app.report_broken_tiles(broken_tiles);
    Ok((app, tiles))
}

fn write_manuals(folder: &Path) -> std::io::Result<()> {
    let mut command = Cli::command();
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut command, "wargame-gui", folder)?;
    }
    clap_mangen::generate_to(command, folder)
}
