//! A whole HTML page that holds one diagram and its walkthrough, and needs no other file.

use super::canvas::escape;
use super::document::Picture;
use super::model::Diagram;
use super::style::{Theme, rules_for};
use crate::messages::{Message, message, unbracketed};

impl Diagram<'_> {
    /// A page for an iframe. With scripts off it shows the whole step and its reasons.
    pub(crate) fn page(&self, notation: Option<&str>, theme: Theme) -> String {
        let name = escape(&self.sentences([self.name.clone()]));
        let Picture { svg: whole, legend } = self.picture();
        let (frames, buttons, proof) =
            (self.frames().concat(), self.buttons(), self.proof(notation));
        let body = format!(
            "<main>\n<div class=\"stage\">\n<h1>{name}</h1>\n\
             <div class=\"board\" dir=\"ltr\">{whole}</div>\n{buttons}</div>\n\
             <div class=\"proof\">\n<div class=\"key\">{legend}</div>\n{proof}</div>\n</main>\n\
             <template>{frames}</template>\n"
        );
        let scheme = match theme {
            Theme::Light => "light",
            Theme::Dark => "dark",
            Theme::Auto => "light dark",
        };
        let script = match self.reasons.is_empty() {
            true => String::new(),
            false => format!("<script type=\"module\">\n{}</script>\n", include_str!("page.js")),
        };
        unbracketed(&format!(
            "<!doctype html>\n<html lang=\"{language}\" dir=\"{direction}\" data-theme=\"{scheme}\">\n<head>\n\
             <meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta name=\"color-scheme\" content=\"{scheme}\">\n<title>{name}</title>\n\
             <link rel=\"icon\" href=\"data:,\">\n\
             <style>\n{own}{rules}\n</style>\n</head>\n<body>\n{body}{script}</body>\n</html>\n",
            language = self.messages.language(),
            direction = self.messages.direction(),
            own = include_str!("page.css"),
            rules = rules_for(&body, theme),
        ))
    }

    /// Hidden until the script that works them has run.
    fn buttons(&self) -> String {
        if self.reasons.is_empty() {
            return String::new();
        }
        let words = |message: Message| escape(&self.text(message));
        let (back, start) = (message!("script-example-back"), message!("script-example-start"));
        let (next, finish) = (message!("script-example-next"), message!("script-example-finish"));
        let [back, start, next, finish] = [back, start, next, finish].map(words);
        format!(
            "<div class=\"tools\" hidden>\n<button type=\"button\" aria-disabled=\"true\">{back}</button>\n\
             <button type=\"button\" data-next=\"{next}\" data-finish=\"{finish}\">{start}</button>\n\
             <p role=\"status\"></p>\n</div>\n"
        )
    }

    fn proof(&self, notation: Option<&str>) -> String {
        let count = self.reasons.len();
        let mut items = String::new();
        for (index, reason) in self.reasons.iter().enumerate() {
            let place = self.text(message!("script-example-frame", number = index + 1, count));
            items +=
                &format!("<li data-place=\"{}\">{}</li>\n", escape(&place), escape(&reason.text));
        }
        let list = if count == 0 { items } else { format!("<ol>\n{items}</ol>\n") };
        let notation = notation.map(|text| format!("<code dir=\"ltr\">{}</code>\n", escape(text)));
        list + &notation.unwrap_or_default()
    }
}
