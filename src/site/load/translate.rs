//! What templates call to use the messages.

use tera::{Kwargs, State, TeraResult};

use super::locale::Locale;
use crate::catalogue::Technique;
use crate::messages::{Message, Messages, Value, message, unbracketed};
use crate::site::base::suggest;

/// Stands for markup while its message is worded. Unicode keeps this character out of all text.
const SLOT: char = '\u{FDD0}';

/// `t(id="…", name=value…)`. An id such as `kind-row.plural` names an attribute.
///
/// An argument that is already markup, such as a component's output, stays markup. The message
/// itself and every other argument are escaped.
pub(super) fn translate(
    locale: &Locale,
    arguments: &Kwargs,
    state: &State<'_>,
) -> TeraResult<tera::Value> {
    let written = arguments.must_get::<&str>("id")?;
    let (id, mut message) = match written.split_once('.') {
        Some((id, attribute)) => (id, Message::new(id.to_owned()).attribute(attribute)),
        None => (written, Message::new(written.to_owned())),
    };
    if !locale.messages.has(id) {
        let hint = suggest::did_you_mean(id, locale.ids());
        let hint = hint.map(|hint| format!("; {hint}")).unwrap_or_default();
        return Err(tera::Error::message(format!("there is no message `{id}`{hint}")));
    }
    let mut markup = Vec::new();
    for (name, value) in arguments.iter() {
        let value = match (value.as_u64(), value.as_bool(), value.as_str()) {
            (Some(number), ..) => Value::Number(number),
            (_, Some(yes), _) => yes.into(),
            (.., Some(html)) if value.is_safe() => {
                markup.push(html);
                format!("{SLOT}{}{SLOT}", markup.len() - 1).into()
            }
            (.., Some(text)) => text.replace(SLOT, "").into(),
            _ if value.is_number() => value.to_string().into(),
            _ => {
                let message = format!("`{name}` must be text or a number, not {}", value.name());
                return Err(tera::Error::message(message));
            }
        };
        message = message.with(name.to_string(), value);
    }
    let text = locale.text_for_template(message).map_err(tera::Error::message)?;
    if markup.is_empty() { Ok(text.into()) } else { fill_slots(&text, &markup, state) }
}

fn fill_slots(text: &str, markup: &[&str], state: &State<'_>) -> TeraResult<tera::Value> {
    let mut html = String::new();
    for (index, piece) in text.split(SLOT).enumerate() {
        let slot = piece.parse::<usize>().ok().filter(|_| index % 2 == 1);
        match slot.and_then(|slot| markup.get(slot)) {
            Some(markup) => html += markup,
            None => html += &state.escape_if_needed(&piece.into())?,
        }
    }
    Ok(tera::Value::safe_string(&html))
}

/// The filter `list`: texts joined as the language writes a list with commas.
pub(super) fn list(messages: &Messages, items: &[tera::Value]) -> String {
    messages.text(message!("commas", list = Value::list(items.iter().map(ToString::to_string))))
}

/// The filter `level_id`: `hard` for that level's name, however the site words it.
pub(super) fn level_id(messages: &Messages, title: &str) -> String {
    let mut classes: Vec<_> = Technique::all().map(Technique::class).collect();
    classes.sort_unstable();
    classes.dedup();
    let class = classes.into_iter().find(|class| messages.text(class.title()) == title);
    unbracketed(class.map_or(title, |class| class.level())).to_lowercase()
}
