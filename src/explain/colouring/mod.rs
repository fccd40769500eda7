//! Explains simple colouring, multi-colouring and 3D Medusa.

mod cluster;
mod rules;

use super::ExplanationBuilder;
use crate::catalogue::Technique;
use crate::messages::{Message, message};
use crate::step::colouring::{Colouring, Rule};
use cluster::{ColouredCluster, Which};

pub(super) fn explain(out: &mut ExplanationBuilder, pattern: &Colouring) {
    let is_medusa = out.step.technique == Technique::Medusa;
    if !is_medusa {
        out.one_digit(pattern.cluster.start.digit);
    }
    out.role("rule", rule_name(&pattern.rule, is_medusa));
    let clusters = match pattern.second() {
        Some(second) => vec![
            ColouredCluster::introduce(out, &pattern.cluster, Which::First),
            ColouredCluster::introduce(out, second, Which::Second),
        ],
        None => vec![ColouredCluster::introduce(out, &pattern.cluster, Which::Only)],
    };
    let codes: Vec<_> = clusters.iter().map(|c| c.notation(out.geometry())).collect();
    out.notation(codes.join(" "));
    let first = &clusters[0];
    match pattern.rule {
        Rule::Clash(pair) => rules::clash(out, first, pair),
        Rule::Emptied { cell, colour } => rules::emptied(out, first, cell, colour),
        Rule::BothInCell | Rule::SeesBoth | Rule::SeesOne => {
            rules::trap(out, &pattern.rule, [(first, 0), (first, 1)]);
        }
        Rule::Bridge { ends, .. } => rules::bridge(out, [first, &clusters[1]], ends),
        Rule::Pincer { colour, .. } => rules::pincer(out, [first, &clusters[1]], colour),
    }
}

fn rule_name(rule: &Rule, is_medusa: bool) -> Message {
    let medusa_rule = |number: u32| message!("colouring-medusa-rule", number);
    let multi_type = |number: u32| message!("colouring-multi-type", number);
    match rule {
        Rule::Clash(_) if !is_medusa => message!("colouring-wrap"),
        Rule::SeesBoth if !is_medusa => message!("colouring-trap"),
        Rule::Clash([a, b]) if a.cell == b.cell => medusa_rule(1),
        Rule::Clash(_) => medusa_rule(2),
        Rule::BothInCell => medusa_rule(3),
        Rule::SeesBoth => medusa_rule(4),
        Rule::SeesOne => medusa_rule(5),
        Rule::Emptied { .. } => medusa_rule(6),
        Rule::Bridge { .. } => multi_type(1),
        Rule::Pincer { .. } => multi_type(2),
    }
}
