//! A site's own messages, `static/locales/TAG/*.ftl`, which replace the built-in ones.

use std::collections::{BTreeMap, BTreeSet};

use crate::catalogue::Technique;
use crate::grid::Geometry;
use crate::messages::{self, Message, Messages, Problem, argument_of};
use crate::site::base::{Diagnostic, Fault, Files, Key, Source, cache, limits, suggest};

pub(crate) struct Locale {
    pub(crate) messages: Messages,
    /// A hash of the language and the site's own message files.
    pub(crate) key: Key,
    language: String,
    sources: Vec<Source>,
    /// Where each of the site's own messages is: its file among `sources`, and its offset.
    places: BTreeMap<String, (usize, usize)>,
}

impl Locale {
    /// For `en-GB`, the files of `en` replace the built-in messages, and those of `en-GB` both.
    pub(crate) fn read(
        language: &str,
        statics: &Files,
        templates: &Files,
        faults: &mut Vec<Diagnostic>,
    ) -> Self {
        let files = files_for(language, statics);
        let (mut sources, mut resources, mut places) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (name, bytes) in &files {
            let source = Source::decode(&format!("static/{name}"), bytes).and_then(check_nesting);
            let Ok(source) = source.map_err(|fault| faults.push(fault)) else { continue };
            let (resource, errors) = messages::parse(source.text.clone());
            faults.extend(errors.into_iter().take(limits::FAULTS).map(|error| {
                (source.error(error.offset, format!("cannot read this message: {}", error.cause)))
                    .help("write `id = text`, with variables as `{ $name }` and further lines indented")
            }));
            for id in messages::ids(&resource) {
                let offset = id.as_ptr().addr() - resource.source().as_ptr().addr();
                places.insert(id.to_owned(), (sources.len(), offset));
            }
            sources.push(source);
            resources.push(resource);
        }
        let messages = Messages::of_language(language, resources);
        let (key, language) = (cache::key(&(language, &files)), language.to_owned());
        let locale = Self { messages, key, language, sources, places };
        faults.extend(locale.check(statics, templates));
        locale
    }

    /// The id of every message, the site's own or built in.
    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        let own = self.messages.files().iter().flat_map(|file| messages::ids(file));
        own.chain(Messages::built_in_ids())
    }

    /// Words a message for `t()`. A problem in one of the site's own messages is reported later, at
    /// that message. Any other is the template's doing, and is returned.
    pub(crate) fn text_for_template(&self, message: Message) -> Result<String, Problem> {
        let (text, problems) = self.messages.on(&Geometry::classic()).try_text(message.into());
        if let Some(problem) = problems.iter().find(|problem| self.place_of(problem).is_none()) {
            return Err(problem.clone());
        }
        self.messages.record(problems);
        Ok(text)
    }

    /// Errors for the messages that could not be worded since the last call, and warnings for
    /// those that may fail when they are.
    pub(crate) fn take_faults(&self) -> Vec<Diagnostic> {
        let problems = self.messages.take_problems();
        let mut faults: Vec<_> =
            problems.iter().take(limits::FAULTS).map(|problem| self.diagnose(problem)).collect();
        let built_in = Messages::built_in_ids().filter_map(|id| Some((id, *self.places.get(id)?)));
        let warnings = built_in.flat_map(|(id, at)| self.unknown_arguments(id, at));
        for warning in warnings.chain(self.translation_faults()).take(limits::FAULTS) {
            if !faults
                .iter()
                .any(|known| (&known.file, known.line) == (&warning.file, warning.line))
            {
                faults.push(warning);
            }
        }
        faults
            .extend(self.messages.missing().into_iter().map(|(file, ids)| self.lacks(&file, &ids)));
        faults
    }

    fn lacks(&self, file: &str, ids: &[String]) -> Diagnostic {
        let (language, count) = (&self.language, ids.len());
        let message =
            format!("`{language}` lacks {count} of the messages of `{file}`: {}", ids.join(", "));
        let help = format!(
            "translate them from pencilmark's static/locales/en/{file}; until then readers get English"
        );
        Diagnostic::error(format!("static/locales/{language}"), message).help(help).into_warning()
    }

    /// Warns of forms that the language does not have, and of arguments that are left out.
    fn translation_faults(&self) -> Vec<Diagnostic> {
        if self.places.is_empty() || !self.messages.is_translation() {
            return Vec::new();
        }
        let (forms, translated) = (self.messages.forms(), messages::translation(&self.language));
        // A site that rewords a built-in translation may say less, as it may in English.
        let reworded: BTreeSet<_> =
            translated.iter().flat_map(|file| messages::ids(file)).collect();
        let mut faults = Vec::new();
        for (id, &(file, offset)) in &self.places {
            let is_for_script = id.starts_with("script-");
            for variable in self.messages.all_variables_of(id) {
                let mut asked = variable.split('-').skip(1);
                let Some(form) = asked.find(|form| is_for_script || !forms.contains(form)) else {
                    continue;
                };
                let help = match is_for_script {
                    true => {
                        "a script's arguments have no forms; word the message round them".into()
                    }
                    false => suggest::choices(form, forms.iter().copied()),
                };
                let fault =
                    Fault::new(format!("`${variable}` asks for the unknown form `{form}`"), help);
                let place = self.find_variable((file, offset), variable);
                faults.extend(place.map(|(source, offset)| source.place(offset, fault)));
            }
            let left_out = self.messages.arguments_left_out(id);
            if let Some(argument) = left_out.first().filter(|_| !reworded.contains(id.as_str())) {
                let fault = Fault::new(format!("`{id}` leaves out `${argument}`"), help_for(id));
                faults.push(self.sources[file].place(offset, fault));
            }
        }
        faults.into_iter().map(Diagnostic::into_warning).collect()
    }

    fn diagnose(&self, problem: &Problem) -> Diagnostic {
        let fault = match self.place_of(problem) {
            Some((source, offset)) => source.error(offset, problem.to_string()),
            None => Diagnostic::error("static/locales", problem.to_string()),
        };
        fault.help(help_for(problem.id()))
    }

    /// The site's own message that is to blame, or the variable in it.
    fn place_of(&self, problem: &Problem) -> Option<(&Source, usize)> {
        let ids = problem.ids.iter().rev().flat_map(|id| self.messages.references_of(id));
        let mut places = ids.filter_map(|id| self.places.get(id)).peekable();
        let &&(file, offset) = places.peek()?;
        let variable = problem.variable.as_ref();
        let exact = variable.and_then(|name| places.find_map(|&at| self.find_variable(at, name)));
        Some(exact.unwrap_or((&self.sources[file], offset)))
    }

    /// Where `$name` is written in the message that starts at this place.
    fn find_variable(&self, (file, start): (usize, usize), name: &str) -> Option<(&Source, usize)> {
        let source = &self.sources[file];
        let text = &source.text[start..];
        let is_next_message = |&end: &usize| text[end + 1..].starts_with(char::is_alphabetic);
        let end = text.match_indices('\n').map(|(end, _)| end).find(is_next_message);
        let variable = format!("${name}");
        let is_whole = |&at: &usize| !text[at + variable.len()..].starts_with(is_in_name);
        let found = text[..end.unwrap_or(text.len())].match_indices(&variable);
        Some((source, start + found.map(|(at, _)| at).find(is_whole)?))
    }

    /// Finds broken references and unused messages, whether or not this build words them.
    fn check(&self, statics: &Files, templates: &Files) -> Vec<Diagnostic> {
        let built_in: BTreeSet<&str> = Messages::built_in_ids().collect();
        let mut named = None;
        let mut faults = Vec::new();
        for (id, &(file, offset)) in &self.places {
            if faults.len() >= limits::FAULTS {
                break;
            }
            faults.extend(self.messages.broken_references(id).iter().map(|one| self.diagnose(one)));
            if !built_in.contains(id.as_str())
                && !is_optional(id)
                && !named.get_or_insert_with(|| self.names_used(statics, templates)).contains(id)
            {
                let help =
                    suggest::did_you_mean(id, built_in.iter().copied()).unwrap_or_else(|| {
                        format!("use it in a template with `t(id=\"{id}\")`, or remove it")
                    });
                let fault = Fault::new(format!("nothing uses the message `{id}`"), help);
                faults.push(self.sources[file].place(offset, fault).into_warning());
            }
        }
        faults
    }

    /// These are only warnings, since a message may be given more than its built-in wording uses.
    fn unknown_arguments(&self, id: &str, place: (usize, usize)) -> Vec<Diagnostic> {
        let known = Messages::built_in_arguments(id);
        let warn = |variable: &str| {
            let argument = Some(argument_of(variable)).filter(|name| !known.contains(name))?;
            let (source, offset) = self.find_variable(place, variable)?;
            let message = format!("the built-in `{id}` has no `${argument}`");
            Some(source.error(offset, message).help(help_for(id)).into_warning())
        };
        self.messages.all_variables_of(id).into_iter().filter_map(warn).collect()
    }

    /// Every word in the site's own templates and scripts, and each message that another refers to.
    fn names_used(&self, statics: &Files, templates: &Files) -> BTreeSet<String> {
        let scripts = statics.iter().filter(|(name, _)| name.ends_with(".js"));
        let mut names = BTreeSet::new();
        for (name, bytes) in templates.iter().chain(scripts) {
            let source = Source::decode(name, bytes).unwrap_or_default();
            names.extend(source.text.split(|c| !is_in_name(c)).map(String::from));
        }
        for id in self.messages.files().iter().flat_map(|file| messages::ids(file)) {
            names.extend(self.messages.references_of(id).into_iter().skip(1).map(String::from));
        }
        names
    }
}

/// The message files of a language, from the most general tag to the most particular.
fn files_for<'f>(language: &str, statics: &'f Files) -> Vec<(&'f String, &'f [u8])> {
    let normal = |tag: &str| format!("{}-", tag.to_ascii_lowercase().replace('_', "-"));
    let language = normal(language);
    let tag_length = |name: &str| {
        let (tag, file) = name.strip_prefix("locales/")?.split_once('/')?;
        let is_messages = file.to_ascii_lowercase().ends_with(".ftl");
        (is_messages && language.starts_with(&normal(tag))).then_some(tag.len())
    };
    let files = statics.iter().filter(|(name, _)| tag_length(name).is_some());
    let mut files: Vec<_> = files.map(|(name, bytes)| (name, &bytes[..])).collect();
    files.sort_by_key(|(name, _)| tag_length(name));
    files
}

/// Fluent's parser recurses at each bracket, so deep nesting would overflow the stack.
fn check_nesting(source: Source) -> Result<Source, Diagnostic> {
    let mut depth = 0_usize;
    for (offset, byte) in source.text.bytes().enumerate() {
        match byte {
            b'{' | b'(' => depth += 1,
            b'}' | b')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > limits::NESTING {
            let message = format!("brackets nest deeper than the limit of {}", limits::NESTING);
            return Err(source.error(offset, message).help("close some of them"));
        }
    }
    Ok(source)
}

/// Whether the grammar or the catalogue looks for this message, though it may have no built-in one.
fn is_optional(id: &str) -> bool {
    let technique = id.strip_prefix("technique-aliases-").or(id.strip_prefix("technique-rating-"));
    id == "sounds"
        || ["level-name-", "form-", "list-"].iter().any(|start| id.starts_with(start))
        || Technique::all().any(|one| Some(one.id()) == technique)
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

fn help_for(id: &str) -> String {
    let arguments = Messages::built_in_arguments(id).into_iter().map(|name| format!("`${name}`"));
    let arguments = arguments.collect::<Vec<_>>().join(", ");
    match (Messages::built_in_ids().any(|known| known == id), arguments.is_empty()) {
        (false, _) => "correct the message, or pass its variables to `t()`".into(),
        (true, true) => format!("compare it with the built-in `{id}`, which has no variables"),
        (true, false) => format!(
            "compare it with the built-in `{id}`, which has {arguments}; docs/messages.md lists their forms"
        ),
    }
}
