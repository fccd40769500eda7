//! The elements and attributes that a book may hold. Anything else in an author's HTML is turned
//! into one of these, or left out.

/// Names between spaces.
#[derive(Clone, Copy)]
pub(super) struct Names(&'static str);

impl Names {
    pub(super) fn find(self, name: &str) -> Option<&'static str> {
        self.0.split(' ').find(|known| *known == name)
    }

    pub(super) fn has(self, name: &str) -> bool {
        self.find(name).is_some()
    }
}

/// What may stand in a line of text, and holds only such things.
pub(super) const INLINE: Names = Names(
    "code em strong b i abbr bdi br cite del dfn ins kbd mark q s samp small sub sup u var wbr",
);
/// Blocks that hold only a line of text.
pub(super) const LINES: Names = Names("p h1 h2 h3 h4 h5 h6 hr pre");
/// Blocks that hold other blocks.
pub(super) const BLOCKS: Names = Names("div ul ol dl figure table aside blockquote section");
/// Blocks that are right only inside certain others, or that mean nothing in a book.
pub(super) const OTHER_BLOCKS: Names = Names(
    "li dt dd figcaption caption thead tbody tfoot tr th td details summary header footer nav \
     main article address center fieldset legend form hgroup menu search body",
);
/// What needs a browser.
pub(super) const MEDIA: Names = Names("video audio iframe object embed");
/// What a reader never sees, or could not use.
pub(super) const UNSEEN: Names = Names(
    "script style link meta title base noscript template button input select textarea dialog \
     colgroup source track param map noembed noframes rp",
);

pub(super) const SVG: Names = Names(
    "text path circle rect g svg line ellipse polygon polyline tspan textPath title desc defs use \
     symbol marker pattern mask clipPath linearGradient radialGradient stop style switch image \
     filter feBlend feColorMatrix feComposite feFlood feGaussianBlur feMerge feMergeNode feOffset",
);
pub(super) const SVG_ATTRIBUTES: Names = Names(
    "class x y d font-size cx cy r width height stroke-width transform viewBox opacity fill stroke \
     rx ry x1 y1 x2 y2 dx dy fx fy points rotate offset textLength lengthAdjust startOffset \
     preserveAspectRatio pathLength color display visibility overflow fill-opacity fill-rule \
     stroke-opacity stroke-linecap stroke-linejoin stroke-dasharray stroke-dashoffset \
     stroke-miterlimit font-family font-style font-weight font-variant letter-spacing text-anchor \
     text-decoration dominant-baseline alignment-baseline baseline-shift clip-path clip-rule mask \
     filter marker-start marker-mid marker-end markerWidth markerHeight markerUnits refX refY \
     orient stop-color stop-opacity gradientUnits gradientTransform spreadMethod patternUnits \
     patternContentUnits patternTransform clipPathUnits maskUnits maskContentUnits filterUnits \
     in in2 result mode type values operator stdDeviation flood-color flood-opacity",
);

pub(super) const MATHS: Names = Names(
    "math mi mn mo mrow ms mspace mtext mfrac msqrt mroot mstyle merror mpadded mphantom menclose \
     msub msup msubsup munder mover munderover mmultiscripts mprescripts none mtable mtr mtd \
     semantics annotation",
);
pub(super) const MATHS_ATTRIBUTES: Names = Names(
    "class display displaystyle scriptlevel mathvariant mathcolor mathbackground mathsize form \
     fence separator stretchy symmetric largeop movablelimits lspace rspace minsize maxsize accent \
     accentunder linethickness width height depth voffset notation columnalign columnspan rowspan \
     encoding alttext",
);

/// The attributes of an HTML element, beyond its id and its links, that are kept if they are sound.
pub(super) fn attribute(element: &str, name: &str, value: &str) -> Option<(&'static str, String)> {
    let is_number = |least| value.parse::<u16>().is_ok_and(|number| number >= least);
    let is_sound = match (element, name) {
        (_, "style") => return style(value).map(|style| ("style", style)),
        (_, "class" | "title") | ("img", "alt") | ("a", "aria-label") => true,
        (_, "lang") => is_language(value),
        (_, "dir") => Names("ltr rtl auto").has(value),
        ("a", "role") => Names("doc-noteref doc-backlink").has(value),
        ("img", "width" | "height") | ("ol", "start") | ("li", "value") => is_number(0),
        ("td" | "th", "colspan" | "rowspan") => is_number(1),
        ("th", "scope") => Names("row col rowgroup colgroup").has(value),
        ("ol", "type") => Names("1 a A i I").has(value),
        _ => false,
    };
    let names = Names(
        "class title alt aria-label lang dir role width height start value colspan rowspan scope type",
    );
    Some((names.find(name).filter(|_| is_sound)?, value.into()))
}

pub(super) fn is_language(tag: &str) -> bool {
    !tag.contains('_') && tag.parse::<icu_locale_core::Locale>().is_ok()
}

/// The declarations that are well formed, need no other file, and are allowed in an EPUB.
pub(super) fn style(declarations: &str) -> Option<String> {
    let is_sound = |declaration: &&str| {
        let Some((name, value)) = declaration.split_once(':') else { return false };
        let (name, count) = (name.trim().to_ascii_lowercase(), |c| value.matches(c).count());
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(|c| c.is_ascii_lowercase() || c == '-')
            && !Names("direction unicode-bidi position").has(&name)
            && !value.trim().is_empty()
            && !value.contains(['{', '}', '\\', ':', '@', '<', '>', '*'])
            && count("url(") == count("url(#")
            && count("(") == count(")")
            && count("\"") % 2 + count("'") % 2 == 0
    };
    let kept: Vec<_> = declarations.split(';').filter(is_sound).map(str::trim).collect();
    (!kept.is_empty()).then(|| kept.join("; "))
}
