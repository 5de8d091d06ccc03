//! The command line, which says on which screen the window opens.

use std::path::{Path, PathBuf};

use clap::{ArgGroup, CommandFactory, Parser};
use clap_complete::Shell;
use wargame_common::file::{self, data_dir};
use wargame_common::protocol::{Address, Invitation};
use wargame_common::wargame::maps::{self, Source};
use wargame_common::wargame::{Draft, Rules};
use wargame_common::wonders::{self, Catalog};

use crate::action::{Action, Destination};
use crate::app::App;
use crate::games::GameKind;
use crate::net::Net;
use crate::saved::SavedGame;
use crate::screens::setup::{ANY_INTERFACE, Setup};
use crate::ui::Field;
use crate::words::{self, Language};
use crate::{preferences, shell, theme};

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
    /// Learns the wargame in five minutes
    #[arg(long, group = "mode", conflicts_with_all = ["game", "map"])]
    tutorial: bool,
    /// Opens the map editor, on the map of --map if there is one
    #[arg(long, group = "mode", conflicts_with = "game")]
    edit: bool,
    /// Steps through a replay of either game
    #[arg(long, group = "mode", value_name = "FILE", conflicts_with_all = ["game", "map"])]
    replay: Option<PathBuf>,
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
    /// A theme's name, such as custard-pies, or its folder (default: the one that you last chose)
    #[arg(long, value_name = "NAME|DIR")]
    theme: Option<PathBuf>,
    /// The language (default: the one that you last chose, or else the locale's)
    #[arg(long)]
    language: Option<Language>,
    /// Writes the man page and the shell completions to a folder, for packaging
    #[arg(long, hide = true)]
    manuals: Option<PathBuf>,
}

fn name(text: &str) -> Result<String, String> {
    let fitted = Field::OwnName.fit(text);
    if fitted == text { Ok(fitted) } else { Err(wargame_common::protocol::Rejection::BadName.to_string()) }
}

/// Reads the command line and the files that it names. Nothing here needs a display.
pub(crate) fn launch() -> Result<App, String> {
    let cli = Cli::parse();
    if let Some(folder) = &cli.manuals {
        write_manuals(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        std::process::exit(0);
    }
    let unread = data_dir()
        .map(|folder| folder.join("preferences.toml"))
        .and_then(|path| Some((preferences::load(&path).err()?, path)));
    let preferred = preferences::get();
    words::choose(cli.language.or(preferred.language).unwrap_or_else(Language::of_locale));
    let rules = cli.rules.as_deref().map_or_else(|| Ok(Rules::classic()), |path| file::parse(path, Rules::read))?;
    let theme = cli.theme.clone().unwrap_or_else(|| preferred.theme.as_deref().unwrap_or(theme::usual()).into());
    let theme_faults = theme::choose(&theme);
    if theme_faults.is_none() && cli.theme.is_some() {
        return Err(format!(
            "{}: there is no such folder, and the themes are {}",
            theme.display(),
            theme::names().join(", ")
        ));
    }

    let mut setup = Setup::new(&rules, cli.name.unwrap_or_else(|| Field::OwnName.fit(&preferred.name)));
    let is_wonders = |path: &&Path| file::read_text(path).is_ok_and(|text| wonders::Save::is_meant(&text));
    let saved = cli.map.as_deref().filter(is_wonders).map(|path| file::parse(path, wonders::Save::read)).transpose()?;
    let (source, mut draft) = (cli.map.as_deref().map(|name| Source::find(name, data_dir().as_deref())), None);
    if saved.is_some() && cli.edit {
        return Err("the editor is for the wargame's maps, and this is a game of Seven Wonders".into());
    } else if saved.is_some() && cli.host.is_some() {
        return Err("a saved game of Seven Wonders holds everyone's secrets, so it cannot be hosted".into());
    } else if let Some(Source::File(path)) =
        source.filter(|_| cli.edit).filter(|it| matches!(it, Source::File(path) if path.exists()))
    {
        draft = Some((file::parse(&path, |text| Draft::read(text, &rules))?, path));
    } else if saved.is_none() && (cli.map.is_some() || cli.host.is_some()) {
        let name = cli.map.as_deref().unwrap_or(Path::new(maps::DEFAULT));
        setup.offer(Source::find(name, data_dir().as_deref()).read(&rules)?, name);
    }
    setup.game = cli.game.unwrap_or(GameKind::Wargame);
    let replay =
        cli.replay.as_deref().map(|path| file::parse(path, |text| SavedGame::read(text, &rules))).transpose()?;
    if let (Some(SavedGame::Wargame(_)), Some(path)) = (&replay, &cli.replay) {
        return Err(format!("{}: this is one position and not a replay: play it with --map", path.display()));
    }
    let net = Net::new(shell::wake).map_err(|error| format!("cannot start: {error}"))?;
    let mut app = App::new(net, rules, setup);
    if let Some(path) = &cli.cards {
        app.cards = file::parse(path, Catalog::read)?;
    }
    match (cli.host, cli.connect, cli.spy) {
        _ if cli.tutorial => app.go(Destination::Tutorial),
        _ if cli.edit => match (draft, cli.map.is_some()) {
            (Some((draft, path)), _) => app.edit(draft.situation().into(), Some(path)),
            (None, true) => app.act(Action::EditMap),
            (None, false) => app.go(Destination::Editor),
        },
        _ if replay.is_some() => replay.into_iter().for_each(|game| app.review(game)),
        _ if saved.is_some() => saved.iter().for_each(|save| app.load_wonders(save)),
        (Some(address), ..) => app.launch_host(&address)?,
        (_, Some(address), _) => app.launch_guest(address, false),
        (.., Some(address)) => app.launch_guest(address, true),
        _ if cli.local => app.launch_hotseat(cli.map.is_some()),
        _ if cli.map.is_some() || cli.game.is_some() => app.launch_hotseat(false),
        _ => app.launch_plainly(),
    }
    app.report_theme(theme_faults.unwrap_or_else(|| vec![t!("theme-missing", name = theme.display().to_string())]));
    unread.into_iter().for_each(|(faults, path)| app.report_preferences(&path, &faults));
    Ok(app)
}

fn write_manuals(folder: &Path) -> std::io::Result<()> {
    let mut command = Cli::command();
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut command, "wargame-gui", folder)?;
    }
    clap_mangen::generate_to(command, folder)
}
