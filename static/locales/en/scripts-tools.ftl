### What the solver page's tools say. The engine's part is in tools.ftl.

## The buttons, which are about six letters wide

script-tools-light = Light
script-tools-light-digit = Light { $digit }
script-tools-pairs = Pairs
script-tools-colour = Colour
script-tools-chain = Chain
script-tools-why = Why not?
script-tools-singles = Singles
script-tools-clear = Clear
# Colours the whole cell.
script-tools-colour-cell = Cell
script-tools-chain-group = Group
script-tools-chain-explain = Explain
script-tools-chain-apply = Apply
script-tools-chain-eureka = Copy Eureka
script-tools-chain-block = Copy block

## Lights

script-tools-light-prompt = Press a digit to light its candidates.
script-tools-light-on =
    { $pairs ->
        [yes] The lit cells have two candidates, and one of them is { $digit }.
       *[no] The lit cells can hold { $digit }. Press another digit to change it.
    }
script-tools-pairs-on = The lit cells have two candidates.

## Colours. The last two are for a screen reader, and their $colour is a colour's name.

script-tools-colour-prompt = Choose a colour and a cell. Press a digit to colour that candidate, or Cell for the whole cell.
script-tools-not-a-candidate = { $digit } is not a candidate in { $cell }.
script-tools-colour-name =
    { $colour ->
       *[disc] Blue disc
        [ring] Yellow ring
        [hexagon] Green hexagon
        [hollow-hexagon] Pink hollow hexagon
    }
script-tools-spoken-cell = Cell: { $colour }.
script-tools-spoken-candidate = { $digit }: { $colour }.

## A chain. $why and $prompt are whole sentences from the engine.

script-tools-chain-failed = { $why } Choose another.
script-tools-chain-group-prompt = Choose a candidate to join the last one, as a group.
script-tools-chain-untrusted = { $prompt } To use your own marks, tick “{ script-solver-trust }”, below.

## Why not?

script-tools-why-prompt = Choose a cell, then the digit that you doubt.
# Starts each step of a reason that takes several. $reason is the step's first sentence.
script-tools-why-step = Step { $number }, { $technique }. { $reason }

## Hints that keep to the course

script-tools-limit = Hint only with what I have learnt
# $lesson is a link.
script-tools-limit-lesson = Nothing that you have learnt applies here. The next step needs { $lesson }.
script-tools-limit-anyway = Hint anyway
