//! Facts quoted in double braces.

use super::figure::Figure;
use super::highlight::{EUREKA, highlight};
use super::rating;
use super::writer::Writer;
use crate::catalogue::Technique;
use crate::grid::Variant;
use crate::messages::{Messages, message};
use crate::site::base::html::escape;
use crate::site::base::{Fault, suggest};
use crate::study::survey::Survey;

/// Roles whose values are notation.
const CODE: [&str; 3] = ["eliminations", "placements", "effects"];
const TECHNIQUE_FACTS: [&str; 5] = ["score", "level", "se", "percent", "puzzles"];

impl Writer<'_> {
    /// The HTML for `{{quote}}`.
    pub(super) fn quote(&mut self, quote: &str) -> String {
        if let Some(name) = quote.strip_prefix('@') {
            self.choose_example(name);
            return String::new();
        }
        let is_bare_rating =
            |&(name, _): &(&str, &str)| name == "rating" && self.figure_named(name).is_none();
        let quoted = match quote.split_once('.').filter(|parts| !is_bare_rating(parts)) {
            None => self.beside.map(|index| self.role(index, quote)).unwrap_or_else(|| {
                let help =
                    "add a `sudoku` block, or put the braces in a code span that starts with `~`";
                Err(Fault::new(format!("there is no example to quote `{quote}` from"), help))
            }),
            Some((name, fact)) => match (self.figure_named(name), Technique::with_id(name)) {
                (Some(index), Some(_)) if !is_technique_fact(fact) => self.role(index, fact),
                (_, Some(technique)) => {
                    self.technique_fact(technique, fact).map(|text| self.with_cells(&text, None))
                }
                (Some(index), _) => self.role(index, fact),
                _ => self.site_fact(name, fact).map(|text| self.with_cells(&text, None)),
            },
        };
        quoted.map_err(|fault| self.error_at(quote, fault)).unwrap_or_default()
    }

    /// Makes the rest of the paragraph be about the example with this name.
    fn choose_example(&mut self, name: &str) {
        match self.figure_named(name) {
            Some(index) => (self.chosen, self.beside) = (Some(index), Some(index)),
            None => self.error_at(name, self.no_such_example(name)),
        }
    }

    fn role(&mut self, index: usize, role: &str) -> Result<String, Fault> {
        let shown = self.figures[index].shown.clone();
        // A faulty block has been reported already.
        let Some(figure) = shown.as_ref().and_then(|shown| shown.figure()) else {
            return Ok(String::new());
        };
        if let Some(shown) = shown.as_ref().filter(|_| role == "figure") {
            return self.reference(index, &shown.id);
        }
        if let Some(quote) = role.strip_prefix("rating.") {
            let position = figure.position().map_err(|why| Fault::new(why, "remove the quote"))?;
            return rating::fact(self.site, &position, quote).map(|text| escape(&text));
        }
        let text = figure.quote(role).ok_or_else(|| no_such_role(figure, role))?;
        Ok(match role {
            "notation" => format!("<code class=\"notation\">{}</code>", highlight(EUREKA, &text)),
            "tempting" => self.code_about(&format!("!{text}"), Some(index)),
            _ if CODE.contains(&role) => self.code_about(&text, Some(index)),
            _ => self.with_cells(&text, Some(index)),
        })
    }

    fn technique_fact(&self, technique: Technique, fact: &str) -> Result<String, Fault> {
        let missing =
            |what: &str| Fault::new(format!("`{}` {what}", technique.id()), "remove the quote");
        match fact {
            "score" => return Ok(self.site.config.order.score(technique).to_string()),
            "level" => return Ok(self.site.messages.text(technique.class().title())),
            "se" => {
                return technique
                    .se_rating_in(self.site.messages)
                    .ok_or_else(|| missing("has no Sudoku Explainer rating"));
            }
            _ if is_technique_fact(fact) => {}
            _ => {
                return Err(Fault::new(
                    format!("a technique has no `{fact}`"),
                    suggest::choices(fact, TECHNIQUE_FACTS),
                ));
            }
        }
        let (fact, survey) = self.surveyed(fact)?;
        let puzzles = survey
            .puzzles(technique)
            .ok_or_else(|| missing(&format!("is not in the `{}` order", survey.order)))?;
        let messages = self.site.messages;
        Ok(if fact == "percent" {
            percent(messages, survey.percent(puzzles))
        } else {
            count(messages, puzzles)
        })
    }

    fn site_fact(&self, name: &str, fact: &str) -> Result<String, Fault> {
        match (name, fact) {
            ("catalogue", "count") => {
                return Ok(Technique::all()
                    .filter(|one| one.holds_on(Variant::Classic))
                    .count()
                    .to_string());
            }
            ("catalogue", "pages") => return Ok(self.site.catalogued().len().to_string()),
            ("survey", _) => {}
            _ => return Err(self.no_such_example(name)),
        }
        let (fact, survey) = self.surveyed(fact)?;
        match (fact, survey.levels.get(fact)) {
            ("count", _) => Ok(count(self.site.messages, survey.count)),
            ("seed", _) => Ok(survey.seed.to_string()),
            (_, Some(&puzzles)) => Ok(percent(self.site.messages, survey.percent(puzzles))),
            _ => {
                let known = survey.levels.keys().map(String::as_str).chain(["count", "seed"]);
                Err(Fault::new(
                    format!("the survey has no `{fact}`"),
                    suggest::choices(fact, known),
                ))
            }
        }
    }

    /// Splits `percent.graded` into the fact and that order's survey.
    fn surveyed<'f>(&self, fact: &'f str) -> Result<(&'f str, &Survey), Fault> {
        let surveys = self.surveys()?;
        let Some((fact, order)) = fact.split_once('.') else {
            return Ok((fact, &surveys[0]));
        };
        let survey = surveys.iter().find(|survey| survey.order == order).ok_or_else(|| {
            let known = surveys.iter().map(|survey| survey.order.as_str());
            Fault::new(format!("the survey has no order `{order}`"), suggest::choices(order, known))
        })?;
        Ok((fact, survey))
    }

    /// The surveys, of which there must be at least one.
    pub(super) fn surveys(&self) -> Result<&[Survey], Fault> {
        let help = "make one with `pencilmark survey --json > content/survey.json`";
        Some(self.site.surveys)
            .filter(|all| !all.is_empty())
            .ok_or_else(|| Fault::new("the site has no survey", help))
    }
}

fn is_technique_fact(fact: &str) -> bool {
    matches!(fact.split_once('.'), Some(("percent" | "puzzles", _)))
        || TECHNIQUE_FACTS.contains(&fact)
}

fn no_such_role(figure: &Figure, role: &str) -> Fault {
    let near = suggest::did_you_mean(role, figure.roles.iter().map(|(name, _)| name.as_str()));
    let all: Vec<String> =
        figure.roles.iter().map(|(name, text)| format!("{name} = {text}")).collect();
    let help = near.unwrap_or_else(|| format!("it has any cell's name, and: {}", all.join("; ")));
    Fault::new(format!("this example has no `{role}` to quote"), help)
}

/// As many decimals as it takes to tell a rare technique from an unused one. The theme's
/// `percent` component rounds in the same way.
fn percent(messages: &Messages, share: f64) -> String {
    if share > 0.0 && share < 0.01 {
        return messages.text(message!("site-percent-tiny"));
    }
    let scale = if share < 0.1 { 100.0 } else { 10.0 };
    let decimals = if share.fract() == 0.0 { 0 } else { 1 + usize::from(share < 0.1) };
    let number = format!("{:.decimals$}", (share * scale).round() / scale);
    messages.text(match number.split_once('.') {
        Some((whole, decimals)) => message!("site-percent-with-decimals", whole, decimals),
        None => message!("site-percent", whole = &number),
    })
}

/// A number with its thousands separated.
fn count(messages: &Messages, number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => {
            let (thousands, rest) =
                (count(messages, number / 1000), format!("{:03}", number % 1000));
            messages.text(message!("site-thousands", thousands, rest))
        }
    }
}
