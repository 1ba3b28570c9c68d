//! A guest's page, as a list of blocks that know nothing of the game. `crates/web/page/types.d.ts` mirrors these types.

use serde::{Deserialize, Serialize};
use wuzi_net::wire::GameId;
use wuzi_rules::{Color, Point, Size};
use wuzi_text::{Language, Text};

use super::{Action, FormId, Memory, Setting};
use crate::{
    Button, ButtonState,
    board::{BoardView, Tone},
    chat::ChatEntry,
    lobby::{SeatLine, Sheet},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Page {
    pub head: Head,
    pub blocks: Vec<Placed>,
}

/// What concerns the page as a whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub language: Language,
    pub title: String,
    pub layout: Layout,
    /// Tells one screen from another, so that a new one begins at its top.
    pub screen: String,
    /// The name of the dialog that is open.
    pub dialog: Option<String>,
    /// These three are spoken by a screen reader when they change: the latest news, a banner, and the point aimed at.
    pub announcement: String,
    pub banner: String,
    pub aim: String,
    /// What the page says once its connection is lost.
    pub offline: String,
    /// Another page has taken over, so this one must not join again by itself.
    pub was_replaced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    Entrance,
    List,
    /// A board with words beside it.
    Board,
    /// A board between two players.
    Game,
}

/// A part of the page. Where it lies depends on the layout and the screen's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Banner,
    Top,
    /// The opponent.
    Far,
    Board,
    /// The reader.
    Near,
    /// It scrolls.
    Main,
    Bottom,
    Dialog,
    DialogBottom,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    /// It stays the same from one page to the next, so that only changes are sent and the focus is kept.
    pub key: String,
    pub slot: Slot,
    pub block: Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    Heading,
    Body,
    Note,
    Urgent,
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Icon {
    Announcement,
    Back,
    Boards,
    Chat,
    First,
    Last,
    Lesson,
    Minus,
    More,
    Next,
    People,
    Plus,
    Previous,
    Tournament,
}

/// A button.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Control {
    pub label: String,
    pub state: ButtonState,
    pub action: Action,
    pub icon: Option<Icon>,
    /// Only the icon is drawn, and the label is for screen readers.
    pub is_compact: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub label: String,
    /// What it holds before anything is typed.
    pub value: String,
    pub max_chars: usize,
    pub is_secret: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Block {
    Header {
        title: String,
        details: String,
        back: Option<Control>,
    },
    Text {
        text: String,
        style: Style,
    },
    Buttons {
        buttons: Vec<Control>,
    },
    /// The chosen tab is the primary one.
    Tabs {
        name: String,
        tabs: Vec<Control>,
    },
    /// Names to pick from, each with the path of its portrait.
    Names {
        names: Vec<(String, Control)>,
    },
    /// It is sent as [`Action::Submit`]. A form that `clears` is one line, and is emptied then.
    Form {
        form: FormId,
        fields: Vec<Field>,
        submit: String,
        clears: bool,
    },
    /// It is sent as [`Action::Choose`].
    Select {
        setting: Setting,
        label: String,
        options: Vec<String>,
        chosen: usize,
        hint: String,
    },
    Player {
        name: String,
        portrait: String,
        color: Color,
        color_name: String,
        status: String,
        is_active: bool,
        is_away: bool,
        points: Option<String>,
        /// The time left in milliseconds, which the page counts down while it runs.
        clock_ms: Option<u64>,
        is_running: bool,
        is_low: bool,
    },
    /// It sends [`Action::Aim`] and [`Action::Place`].
    Board {
        name: String,
        /// The names of the two lists by which a phone's screen reader aims: the column, and the row.
        axes: [String; 2],
        view: BoardView,
        stars: Vec<Point>,
        aim: Option<Point>,
        /// The colour of the stone that the reader may place.
        ghost: Option<Color>,
    },
    /// A table in miniature.
    Card {
        title: String,
        status: String,
        tone: Tone,
        rules: String,
        seats: [SeatLine; 2],
        size: Size,
        black: Vec<Point>,
        white: Vec<Point>,
        last: Option<Point>,
        button: Control,
    },
    Row {
        /// A place or a board's number.
        number: String,
        portrait: Option<String>,
        title: String,
        detail: String,
        figure: String,
        is_mine: bool,
        buttons: Vec<Control>,
    },
    Sheet(Sheet),
    Chat {
        name: String,
        lines: Vec<ChatEntry>,
    },
    /// The games that the browser has kept, under `title` if it has any.
    KeptGames {
        title: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    pub text: String,
}

/// Something that the browser does once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    /// The sound of a stone.
    Click,
    /// A short vibration, because something waits for the guest.
    Buzz,
    Remember(Box<Memory>),
    KeepGame {
        id: GameId,
        title: String,
        file: File,
    },
    Download(File),
}

impl Control {
    pub(super) fn new(label: String, action: impl Into<Action>) -> Control {
        Control { label, state: ButtonState::Enabled, action: action.into(), icon: None, is_compact: false }
    }

    pub(super) fn with(self, icon: Icon) -> Control {
        Control { icon: Some(icon), ..self }
    }

    pub(super) fn compact(self, icon: Icon) -> Control {
        Control { is_compact: true, ..self.with(icon) }
    }

    pub(super) fn primary_if(self, is_primary: bool) -> Control {
        if is_primary { Control { state: ButtonState::Primary, ..self } } else { self }
    }

    pub(super) fn enabled_if(self, is_enabled: bool) -> Control {
        if is_enabled { self } else { Control { state: ButtonState::Disabled, ..self } }
    }
}

impl<A: Into<Action>> From<Button<A>> for Control {
    fn from(button: Button<A>) -> Control {
        Control { state: button.state, ..Control::new(button.label, button.action) }
    }
}

impl Block {
    pub fn controls(&self) -> Vec<&Control> {
        match self {
            Block::Header { back, .. } => back.iter().collect(),
            Block::Buttons { buttons } | Block::Row { buttons, .. } | Block::Tabs { tabs: buttons, .. } => {
                buttons.iter().collect()
            }
            Block::Names { names } => names.iter().map(|(_, control)| control).collect(),
            Block::Card { button, .. } => vec![button],
            _ => Vec::new(),
        }
    }
}

impl Page {
    pub(super) fn new(layout: Layout, screen: impl ToString, title: &str, text: &Text) -> Page {
        let head = Head {
            language: text.language(),
            title: title.into(),
            layout,
            screen: screen.to_string(),
            dialog: None,
            announcement: String::new(),
            banner: String::new(),
            aim: String::new(),
            offline: String::new(),
            was_replaced: false,
        };
        Page { head, blocks: Vec::new() }
    }

    /// Adds a block that is known by its order among its kind.
    pub(super) fn add(&mut self, slot: Slot, block: Block) {
        let kind = std::mem::discriminant(&block);
        let alike =
            self.blocks.iter().filter(|it| it.slot == slot && std::mem::discriminant(&it.block) == kind).count();
        self.add_as(slot, format!("{kind:?} {alike}"), block);
    }

    /// Adds a block that keeps its `name` when others come and go.
    pub(super) fn add_as(&mut self, slot: Slot, name: impl std::fmt::Debug, block: Block) {
        self.blocks.push(Placed { key: format!("{slot:?} {name:?}"), slot, block });
    }

    /// Adds nothing for an empty text.
    pub(super) fn add_text(&mut self, slot: Slot, style: Style, text: impl Into<Option<String>>) {
        if let Some(text) = text.into().filter(|text| !text.is_empty()) {
            self.add(slot, Block::Text { text, style });
        }
    }

    /// Adds a row of buttons, if there are any.
    pub(super) fn add_buttons(&mut self, slot: Slot, buttons: impl IntoIterator<Item = impl Into<Control>>) {
        let buttons: Vec<Control> = buttons.into_iter().map(Into::into).collect();
        if !buttons.is_empty() {
            self.add(slot, Block::Buttons { buttons });
        }
    }

    pub(super) fn actions(&self) -> impl Iterator<Item = &Action> {
        let controls = self.blocks.iter().flat_map(|placed| placed.block.controls());
        controls.filter(|control| control.state != ButtonState::Disabled).map(|control| &control.action)
    }
}
