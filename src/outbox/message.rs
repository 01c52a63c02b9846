//! One page of a reply, with what goes round it: footer, picture, menu and buttons.

use std::sync::Arc;

use crate::chat::{Action, Menu, Picture, Reply, SetupStep};
use crate::document::{Block, Span};
use crate::language::Language;
use crate::msg;
use crate::text::shorten;

/// Part of a document, rendered to fit one message.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub text: String,
    pub html: Option<String>,
}

/// A reply in pages, for one platform.
#[derive(Clone, Debug)]
pub struct Layout {
    pub pages: Arc<[Page]>,
    /// How many of the pages are the document's. Those of its details follow.
    pub main_pages: usize,
    /// The reply without its document.
    pub frame: Reply,
    bytes: usize,
}

#[derive(Clone, Debug)]
pub struct OutgoingMessage {
    pub page: Page,
    pub footer: Option<String>,
    pub colour: Option<u32>,
    pub picture: Option<Picture>,
    /// With the action that picks from it.
    pub menu: Option<(Action, Menu)>,
    pub buttons: Vec<Button>,
    pub language: Language,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub action: Action,
    /// What to type in its place, where there are no buttons.
    hint: Option<&'static str>,
}

/// Which page a message shows, and how.
#[derive(Clone, Copy, Debug)]
pub struct PagePosition {
    pub number: usize,
    /// No page follows unless it is asked for.
    pub last: bool,
    /// It is turned in place, so it needs a way back.
    pub turning: bool,
    /// Plain pages are shorter, and so numbered differently.
    pub plain: bool,
}

impl PagePosition {
    /// A page that one person has asked for, and can turn from in place.
    pub fn turned_to(number: usize, plain: bool) -> Self {
        Self { number, last: true, turning: true, plain }
    }
}

impl Layout {
    pub fn new(pages: Vec<Page>, reply: Reply) -> Self {
        Self::with_details(pages, Vec::new(), reply)
    }

    pub fn with_details(mut pages: Vec<Page>, details: Vec<Page>, reply: Reply) -> Self {
        let main_pages = pages.len();
        pages.extend(details);
        let size = |page: &Page| page.text.len() + page.html.as_ref().map_or(0, String::len);
        let picture = match &reply.picture {
            Some(Picture::Png { bytes, .. }) => bytes.len(),
            _ => 0,
        };
        Self {
            bytes: pages.iter().map(size).sum::<usize>() + picture,
            pages: pages.into(),
            main_pages,
            frame: Reply { document: Default::default(), details: Default::default(), ..reply },
        }
    }

    /// Whether there is a page to turn to or a menu to pick from, for which it must stay stored.
    pub fn has_more(&self) -> bool {
        self.pages.len() > 1 || self.frame.menu.is_some()
    }

    /// For a reader whose own part has buttons and no words.
    pub(super) fn with_own_part(self, own: Reply) -> Self {
        Self { frame: self.frame.with_own_part(own), ..self }
    }

    /// Whether its first page is a short opening.
    pub fn has_lead(&self) -> bool {
        self.frame.lead_pointer.is_some()
    }

    pub(super) fn size(&self) -> usize {
        self.bytes
    }
}

impl OutgoingMessage {
    /// `id` is the stored reply's, for its buttons.
    pub fn new(id: &str, layout: &Layout, position: PagePosition, language: Language) -> Self {
        let Layout { pages, frame: reply, .. } = layout;
        let PagePosition { number, last, turning, plain } = position;
        let mut buttons = Vec::new();
        let mut add = |label: &str, hint, action| {
            buttons.push(Button { label: language.text(label), action, hint })
        };
        let page = |number| Action::Page { reply: id.into(), number, plain };
        if turning && number > 0 {
            add("button-back", None, page(number - 1));
        }
        // A lead always has the button, since its thread may fail to open.
        let is_lead = layout.has_lead() && number == 0;
        if (last || is_lead) && number + 1 < pages.len() {
            match number + 1 == layout.main_pages {
                true => add("button-details", Some("hint-details"), page(number + 1)),
                false => add("button-more", Some("hint-more"), page(number + 1)),
            }
        }
        let at_an_end = number == 0 || last;
        for action in reply.actions.iter().filter(|_| at_an_end) {
            let (label, hint) = match action {
                Action::FollowUp { .. } => ("button-follow-up", None),
                Action::AskReadings(_) => ("button-ask-readings", Some("hint-ask-readings")),
                Action::ShowTexts { .. } => ("button-more", None),
                Action::Cancel { .. } => ("button-cancel", Some("hint-cancel")),
                Action::Retry { .. } => ("button-retry", Some("hint-retry")),
                Action::Collect => ("button-collect", None),
                Action::LinkAccount => ("button-link-account", None),
                Action::Report { .. } => ("button-report", Some("hint-report")),
                Action::Setup(SetupStep::Language) => ("button-setup", None),
                Action::Setup(_) => ("button-skip", None),
                Action::SetupForm(_) => ("button-type", None),
                Action::SetupChannel(_) => ("setup-choose", None),
                Action::AskAbout { .. } | Action::Page { .. } | Action::Pick { .. } => continue,
                Action::Save { .. } | Action::Retract { .. } => continue,
            };
            add(label, hint, action.clone());
        }

        let (index, total) = match number.checked_sub(layout.main_pages) {
            Some(index) => (index, pages.len() - layout.main_pages),
            None => (number, layout.main_pages),
        };
        let count = (total > 1 && !is_lead)
            .then(|| language.say(&msg!("page-of", page = index + 1, pages = total)));
        let footer: Vec<_> = reply.footer.iter().cloned().chain(count).collect();
        let menu = reply.menu.clone().filter(|menu| at_an_end && !menu.choices.is_empty()).map(
            |mut menu| {
                menu.choices.truncate(Menu::MAX_CHOICES);
                for choice in &mut menu.choices {
                    choice.label = shorten(&choice.label, Menu::LABEL_LENGTH);
                }
                (Action::Pick { reply: id.into() }, menu)
            },
        );
        Self {
            page: pages.get(number).cloned().unwrap_or_default(),
            footer: (!footer.is_empty()).then(|| footer.join(" · ")),
            colour: reply.colour,
            picture: reply.picture.clone().filter(|_| number == 0),
            menu,
            buttons,
            language,
        }
    }

    /// The menu, buttons and footer in words, for a platform that has only text,
    /// with a link to the picture unless that is shown.
    pub fn tail(&self, picture_shown: bool) -> Vec<Block> {
        let mut blocks = Vec::new();
        if let (Some(Picture::Remote { link, .. }), false) = (&self.picture, picture_shown) {
            blocks.push(Block::Paragraph(vec![
                Span::plain(self.language.text("picture")).linked(Some(link.clone())),
            ]));
        }
        let mut notes: Vec<_> = self.buttons.iter().filter_map(|button| button.hint).collect();
        if let Some((_, menu)) = &self.menu {
            if !menu.listed {
                let items = menu.choices.iter().map(|choice| vec![Block::paragraph(&choice.label)]);
                blocks.push(Block::Paragraph(vec![Span::bold(&menu.prompt)]));
                blocks.push(Block::List { start: Some(1), items: items.collect() });
            }
            notes.insert(0, "hint-pick");
        }
        let hints: Vec<_> = notes.into_iter().map(|hint| self.language.text(hint)).collect();
        let lines: Vec<_> = (!hints.is_empty())
            .then(|| hints.join(" "))
            .into_iter()
            .chain(self.footer.clone())
            .collect();
        if !lines.is_empty() {
            blocks.push(Block::note(lines.join("\n")));
        }
        blocks
    }
}
