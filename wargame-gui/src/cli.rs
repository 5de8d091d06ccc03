//! The command line, which says on which screen the window opens.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, CommandFactory, Parser};
use clap_complete::Shell;
use wargame_client::{ANY_INTERFACE, App, Field, GameData, GameFile, Language, Launch, Startup, game_names};
use wargame_common::file::{self, data_dir};
use wargame_common::protocol::{Address, BadAddress, Invitation, Rejection};
use wargame_common::wargame::maps::{self, Source};
use wargame_common::wargame::v2::{Draft, Rules, Save};
use wargame_common::wonders::{self, Catalog};

use crate::desktop::{self, Background, Wake};

/// Plays the wargame, Seven Wonders and Duel, on one screen or over the network. With no flag, opens the start screen.
#[derive(Parser)]
#[command(name = "wargame-gui", version, group = ArgGroup::new("mode"))]
struct Cli {
    /// Joins the game that a wargame:// link leads to, as when one is clicked
    #[arg(group = "mode", conflicts_with_all = ["game", "map", "rules", "cards"], value_parser = link)]
    invitation: Option<Invitation>,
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
    /// Steps through a replay of any game
    #[arg(long, group = "mode", value_name = "FILE", conflicts_with_all = ["game", "map"])]
    replay: Option<PathBuf>,
    /// The game to set up (default: wargame)
    #[arg(long, conflicts_with_all = ["connect", "spy", "map"], value_parser = PossibleValuesParser::new(game_names()))]
    game: Option<String>,
    /// The wargame's map, or a saved game of any kind, to start from
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["connect", "spy"])]
    map: Option<PathBuf>,
    /// The ruleset for maps and saves that name none: a file, or `great-war`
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
    #[arg(long, value_parser = language_parser())]
    language: Option<Language>,
    /// Writes the man page and the shell completions to a folder, for packaging
    #[arg(long, hide = true)]
    manuals: Option<PathBuf>,
}

fn name(text: &str) -> Result<String, String> {
    let fitted = Field::OwnName.fit(text);
    if fitted == text { Ok(fitted) } else { Err(Rejection::BadName.to_string()) }
}

/// A bare word is more likely a misplaced file or flag than a host.
fn link(text: &str) -> Result<Invitation, String> {
    if !text.to_lowercase().starts_with("wargame://") {
        return Err("an invitation starts with wargame://; give a server with --connect, and a file with --map".into());
    }
    text.parse().map_err(|error: BadAddress| error.to_string())
}

fn language_parser() -> impl TypedValueParser<Value = Language> {
    let codes = PossibleValuesParser::new(Language::all().map(Language::code));
    codes.try_map(|code| Language::of_locale(&code).ok_or("there is no such language"))
}

/// Reads the command line and the files that it names. Nothing here needs a display.
///
/// Gives the app with the threads that its ports run on, unless the command line asks for no window.
pub(crate) fn launch(wake: Wake) -> Result<Option<(App, Background)>, String> {
    let cli = Cli::parse();
    if let Some(folder) = &cli.manuals {
        write_manuals(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        return Ok(None);
    }
    let data = cli.game_data()?;
    let background = Background::start(wake).map_err(|error| format!("cannot start: {error}"))?;
    let startup = Startup {
        data: data.clone(),
        language: cli.language,
        locale_language: desktop::locale::language(),
        theme: cli.theme.clone(),
        name: cli.name.clone(),
        game: cli.game.clone(),
        is_handheld: false,
    };
    let mut app = App::new(desktop::ports(&background, data.clone()), startup).map_err(|error| error.to_string())?;
    let first_screen = cli.first_screen(&mut app, &data.rules())?;
    app.launch(first_screen).map_err(|error| error.to_string())?;
    Ok(Some((app, background)))
}

impl Cli {
    fn game_data(&self) -> Result<GameData, String> {
        let mut data = GameData::default();
        if let Some(path) = &self.rules {
            data.rules = Some(maps::read_rules(path)?);
        }
        if let Some(path) = &self.cards {
            data.cards = Some(file::parse(path, Catalog::read)?);
        }
        Ok(data)
    }

    /// Also sets up the map that the command line names.
    fn first_screen(self, app: &mut App, rules: &Arc<Rules>) -> Result<Launch, String> {
        if let Some(path) = &self.replay {
            return read_replay(path, app).map(Launch::Replay);
        }
        if let Some(launch) = self.saved_card_game(app)? {
            return Ok(launch);
        }
        if let Some(launch) = self.draft(rules)? {
            return Ok(launch);
        }
        if self.map.is_some() || self.host.is_some() {
            let name = self.map.as_deref().unwrap_or(Path::new(maps::default_for(rules)));
            let source = if self.map.is_some() { find_map(name) } else { Source::find(name, None) };
            let map = GameFile::from(source.open(rules)?);
            app.offer(&map, name);
            if self.edit {
                return Ok(Launch::Edit(map, None));
            }
        }
        Ok(match (self.host, self.connect.or(self.invitation), self.spy) {
            (Some(address), ..) => Launch::Host(address),
            (_, Some(invitation), _) => Launch::Join(invitation),
            (.., Some(invitation)) => Launch::Spy(invitation),
            _ if self.tutorial => Launch::Tutorial,
            _ if self.edit => Launch::NewMap,
            _ if self.local && self.map.is_some() => Launch::Hotseat,
            _ if self.local || self.map.is_some() || self.game.is_some() => Launch::Setup,
            _ => Launch::Usual,
        })
    }

    /// The card game that `--map` names, if that is what it names. Seven Wonders' test passes for any such save.
    fn saved_card_game(&self, app: &App) -> Result<Option<Launch>, String> {
        let is_card_game = |path: &&Path| file::read_text(path).is_ok_and(|text| wonders::Save::is_meant(&text));
        let Some(path) = self.map.as_deref().filter(is_card_game) else { return Ok(None) };
        let save = file::parse(path, |text| app.read_file(text))?;
        let game = save.title();
        if self.edit {
            Err(format!("the editor is for the wargame's maps, and this is a game of {game}"))
        } else if self.host.is_some() {
            Err(format!("a saved game of {game} holds everyone's secrets, so it cannot be hosted"))
        } else {
            Ok(Some(Launch::Resume(save, path.into())))
        }
    }

    /// The file that `--edit` is to open, if there is one. It need not be fit to play.
    fn draft(&self, rules: &Arc<Rules>) -> Result<Option<Launch>, String> {
        match self.map.as_deref().map(find_map) {
            Some(Source::File(path)) if self.edit && path.exists() => {
                let draft = file::parse(&path, |text| Draft::read(text, rules))?;
                Ok(Some(Launch::Edit(Save::from(draft.situation()).into(), Some(path))))
            }
            _ => Ok(None),
        }
    }
}

fn find_map(name_or_file: &Path) -> Source {
    Source::find(name_or_file, data_dir().as_deref())
}

fn read_replay(path: &Path, app: &App) -> Result<GameFile, String> {
    let replay = file::parse(path, |text| app.read_file(text))?;
    if replay.is_position() {
        return Err(format!("{}: this is one position and not a replay: play it with --map", path.display()));
    }
    Ok(replay)
}

fn write_manuals(folder: &Path) -> std::io::Result<()> {
    let mut command = Cli::command();
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut command, "wargame-gui", folder)?;
    }
    clap_mangen::generate_to(command, folder)
}
