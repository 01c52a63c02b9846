//! Who may do what, and whether what they typed will do. A platform's own checks are never relied
//! on.

use super::commands::{Access, Kind, Spec};
use super::visit::{Stop, Visit, refuse};
use crate::chat::Invocation;
use crate::document::{Block, Live, Span};
use crate::magisterium::Question;
use crate::msg;

/// Of any option but a question.
const LONGEST_OPTION: usize = 500;

impl Visit<'_> {
    pub(super) fn admit(&self, access: Access) -> Result<(), Stop> {
        let (origin, settings) = (self.origin, &self.settings);
        match access {
            Access::Anyone => Ok(()),
            Access::Moderators if origin.is_direct() => refuse(msg!("access-not-here")),
            Access::Moderators if origin.moderator => Ok(()),
            Access::Moderators => {
                refuse(msg!("access-moderators", platform = <&str>::from(origin.place.platform)))
            }
            Access::Askers if settings.blocked.contains(&origin.person) && !origin.moderator => {
                // A public reply to each of their messages would be one more way to make noise.
                if origin.handle.is_some() {
                    refuse(msg!("access-blocked"))
                } else {
                    Err(Stop::Ignored)
                }
            }
            Access::Askers if settings.paused => refuse(msg!("access-paused")),
            Access::Askers
                if !settings.channels.is_empty()
                    && !settings.channels.contains(&origin.place.channel) =>
            {
                let mut spans = vec![Span::plain(self.language.text("access-channels") + " ")];
                spans.extend(mentions(&settings.channels, Live::Channel));
                Err(Stop::RefusedWith(Box::new(vec![Block::Paragraph(spans)].into())))
            }
            Access::Askers if origin.moderator || self.has_role() => Ok(()),
            Access::Askers => refuse(msg!("access-roles")),
        }
    }

    fn has_role(&self) -> bool {
        let held = |role: &String| match self.origin.level {
            Some(level) => role.parse().is_ok_and(|lowest: i64| level >= lowest),
            None => self.origin.roles.contains(role),
        };
        self.settings.roles.is_empty() || self.settings.roles.iter().any(held)
    }

    pub(super) fn check_options(&self, spec: &Spec, invocation: &Invocation) -> Result<(), Stop> {
        let platform = self.origin.place.platform;
        for option in spec.options {
            let name = option.name;
            let Some(value) = invocation.get(name) else {
                if option.required {
                    return refuse(msg!(
                        "option-missing",
                        option = name,
                        usage = spec.usage(platform)
                    ));
                }
                continue;
            };
            check_length(
                value,
                if name == "question" { Question::MAX_LENGTH } else { LONGEST_OPTION },
            )?;
            match option.kind {
                Kind::Number if value.parse::<std::num::NonZeroU32>().is_err() => {
                    return refuse(msg!("option-not-a-number", option = name));
                }
                Kind::Person if !platform.is_person(value) => {
                    return refuse(msg!("option-not-a-person"));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

pub(super) fn check_length(text: &str, most: usize) -> Result<(), Stop> {
    match text.chars().count() {
        length if length > most => refuse(msg!("option-too-long", length = length, most = most)),
        _ => Ok(()),
    }
}

/// Channels, roles or people, with commas between.
pub(super) fn mentions<'a>(
    ids: impl IntoIterator<Item = &'a String>,
    live: fn(String) -> Live,
) -> Vec<Span> {
    let spans =
        ids.into_iter().flat_map(|id| [Span::plain(", "), Span::plain(id).live(live(id.clone()))]);
    spans.skip(1).collect()
}
