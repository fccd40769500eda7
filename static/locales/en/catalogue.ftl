### The names of techniques, families and levels, and why a technique or a puzzle is refused.

## Techniques, by id. Aliases are separated by semicolons. A rating is Sudoku Explainer's, where it
## has a rule for the technique.

technique-name-full-house = Full House
technique-aliases-full-house = Last Digit
technique-rating-full-house = 1.0
technique-name-naked-single = Naked Single
technique-aliases-naked-single = Sole Candidate
technique-rating-naked-single = 2.3
technique-name-hidden-single = Hidden Single
technique-rating-hidden-single = 1.2–1.5
technique-name-cage-combinations = Cage Combinations
technique-aliases-cage-combinations = Killer Combinations
technique-name-locked-pair = Locked Pair
technique-name-locked-triple = Locked Triple
technique-name-pointing = Pointing
technique-aliases-pointing = Pointing Pair; Pointing Triple; Locked Candidates Type 1
technique-rating-pointing = 2.6
technique-name-claiming = Claiming
technique-aliases-claiming = Box/Line Reduction; Locked Candidates Type 2
technique-rating-claiming = 2.8
technique-name-cage-locked-digit = Cage-Locked Digit
technique-aliases-cage-locked-digit = Cage/Unit Overlap
technique-name-rule-of-45 = Rule of 45
technique-aliases-rule-of-45 = Innies and Outies
technique-name-law-of-leftovers = Law of Leftovers
technique-name-naked-pair = Naked Pair
technique-rating-naked-pair = 3.0
technique-name-naked-triple = Naked Triple
technique-rating-naked-triple = 3.6
technique-name-hidden-pair = Hidden Pair
technique-rating-hidden-pair = 3.4
technique-name-hidden-triple = Hidden Triple
technique-rating-hidden-triple = 4.0
technique-name-naked-quad = Naked Quad
technique-aliases-naked-quad = Naked Quadruple
technique-rating-naked-quad = 5.0
technique-name-hidden-quad = Hidden Quad
technique-aliases-hidden-quad = Hidden Quadruple
technique-rating-hidden-quad = 5.4
technique-name-x-wing = X-Wing
technique-rating-x-wing = 3.2
technique-name-swordfish = Swordfish
technique-rating-swordfish = 3.8
technique-name-jellyfish = Jellyfish
technique-rating-jellyfish = 5.2
technique-name-squirmbag = Squirmbag
technique-aliases-squirmbag = Starfish
technique-name-whale = Whale
technique-name-leviathan = Leviathan
technique-name-remote-pair = Remote Pair
technique-name-chute-remote-pair = Chute Remote Pair
technique-name-bug-plus-1 = BUG+1
technique-aliases-bug-plus-1 = Bivalue Universal Grave
technique-rating-bug-plus-1 = 5.6
technique-name-skyscraper = Skyscraper
technique-rating-skyscraper = 6.6 (4.0 in Sukaku Explainer)
technique-name-two-string-kite = Two-String Kite
technique-aliases-two-string-kite = 2-String Kite; Kite
technique-rating-two-string-kite = 6.6 (4.1 in Sukaku Explainer)
technique-name-turbot-fish = Turbot Fish
technique-aliases-turbot-fish = Crane
technique-rating-turbot-fish = 6.6 (4.1–4.2 in Sukaku Explainer)
technique-name-empty-rectangle = Empty Rectangle
technique-aliases-empty-rectangle = ER; Rectangle Elimination
technique-rating-empty-rectangle = 4.3 (Sukaku Explainer only)
technique-name-w-wing = W-Wing
technique-name-m-wing = M-Wing
technique-aliases-m-wing = M-Ring
technique-name-s-wing = S-Wing
technique-aliases-s-wing = Split Wing
technique-name-l-wing = L-Wing
technique-aliases-l-wing = Local Wing
technique-name-h-wing = H-Wing
technique-aliases-h-wing = Hybrid Wing
technique-name-empty-rectangle-pair = Empty Rectangle Pair
technique-aliases-empty-rectangle-pair = Empty Rectangle Intersection Pair
technique-name-xy-wing = XY-Wing
technique-aliases-xy-wing = Y-Wing
technique-rating-xy-wing = 4.2
technique-name-xyz-wing = XYZ-Wing
technique-rating-xyz-wing = 4.4
technique-name-wxyz-wing = WXYZ-Wing
technique-aliases-wxyz-wing = Bent Quad
technique-rating-wxyz-wing = 5.5–5.6 (Sukaku Explainer only)
technique-name-unique-rectangle-1 = Unique Rectangle Type 1
technique-aliases-unique-rectangle-1 = Uniqueness Test 1; UR1
technique-rating-unique-rectangle-1 = 4.5
technique-name-unique-rectangle-2 = Unique Rectangle Type 2
technique-aliases-unique-rectangle-2 = Uniqueness Test 2; UR2
technique-rating-unique-rectangle-2 = 4.5
technique-name-unique-rectangle-3 = Unique Rectangle Type 3
technique-aliases-unique-rectangle-3 = Uniqueness Test 3; UR3
technique-rating-unique-rectangle-3 = 4.5–4.8
technique-name-unique-rectangle-4 = Unique Rectangle Type 4
technique-aliases-unique-rectangle-4 = Uniqueness Test 4; UR4
technique-rating-unique-rectangle-4 = 4.5
technique-name-unique-rectangle-5 = Unique Rectangle Type 5
technique-aliases-unique-rectangle-5 = Uniqueness Test 5; UR5
technique-rating-unique-rectangle-5 = 4.5
technique-name-unique-rectangle-6 = Unique Rectangle Type 6
technique-aliases-unique-rectangle-6 = Uniqueness Test 6; UR6
technique-name-hidden-rectangle = Hidden Rectangle
technique-aliases-hidden-rectangle = Hidden Unique Rectangle; HR
technique-name-avoidable-rectangle-1 = Avoidable Rectangle Type 1
technique-aliases-avoidable-rectangle-1 = AR1
technique-name-avoidable-rectangle-2 = Avoidable Rectangle Type 2
technique-aliases-avoidable-rectangle-2 = AR2
technique-name-extended-rectangle = Extended Rectangle
technique-aliases-extended-rectangle = Extended Unique Rectangle
technique-name-bug-lite = BUG Lite
technique-aliases-bug-lite = Unique Loop
technique-rating-bug-lite = 4.6–5.0 for two-digit loops
technique-name-bug-plus-n = BUG+n
technique-aliases-bug-plus-n = BUG+2; BUG Type 2; BUG Type 3; BUG Type 4
technique-rating-bug-plus-n = 5.7–6.2
technique-name-reverse-bug = Reverse BUG
technique-name-finned-x-wing = Finned X-Wing
technique-name-sashimi-x-wing = Sashimi X-Wing
technique-name-finned-swordfish = Finned Swordfish
technique-name-sashimi-swordfish = Sashimi Swordfish
technique-name-finned-jellyfish = Finned Jellyfish
technique-name-sashimi-jellyfish = Sashimi Jellyfish
technique-name-siamese-fish = Siamese Fish
technique-name-sue-de-coq = Sue de Coq
technique-aliases-sue-de-coq = Two-Sector Disjoint Subsets
technique-name-almost-locked-candidates = Almost Locked Candidates
technique-aliases-almost-locked-candidates = Almost Locked Pair; Almost Locked Triple
technique-name-simple-colouring = Simple Colouring
technique-aliases-simple-colouring = Simple Colors; Singles Chains
technique-name-multi-colouring = Multi-Colouring
technique-aliases-multi-colouring = Multi Colors
technique-name-3d-medusa = 3D Medusa
technique-aliases-3d-medusa = Medusa
technique-name-x-chain = X-Chain
technique-rating-x-chain = 6.6 and up
technique-name-guardians = Guardians
technique-aliases-guardians = Broken Wing
technique-name-x-cycle = X-Cycle
technique-aliases-x-cycle = Fishy Cycle
technique-rating-x-cycle = 6.5 and up
technique-name-grouped-x-cycle = Grouped X-Cycle
technique-name-xy-chain = XY-Chain
technique-rating-xy-chain = 6.6 and up
technique-name-vwxyz-wing = VWXYZ-Wing
technique-aliases-vwxyz-wing = Bent Quint
technique-rating-vwxyz-wing = 6.2–6.4 (Sukaku Explainer only)
technique-name-twinned-xy-chains = Twinned XY-Chains
technique-name-nice-loop = Nice Loop
technique-aliases-nice-loop = Continuous Loop; Discontinuous Loop
technique-rating-nice-loop = 7.0 and up
technique-name-grouped-nice-loop = Grouped Nice Loop
technique-name-als-xz = ALS-XZ
technique-name-xyz-ring = XYZ-Ring
technique-name-als-w-wing = ALS-W-Wing
technique-name-als-xy-wing = ALS-XY-Wing
technique-name-als-xy-chain = ALS-XY-Chain
technique-aliases-als-xy-chain = ALS Chain
technique-name-aic = Alternating Inference Chain
technique-aliases-aic = AIC
technique-rating-aic = 7.0 and up
technique-name-grouped-aic = Grouped AIC
technique-aliases-grouped-aic = AIC with Groups
technique-name-als-aic = AIC with Almost Locked Sets
technique-name-ur-aic = AIC with a Unique Rectangle
technique-name-death-blossom = Death Blossom
technique-name-franken-x-wing = Franken X-Wing
technique-name-franken-swordfish = Franken Swordfish
technique-name-franken-jellyfish = Franken Jellyfish
technique-name-finned-franken-x-wing = Finned Franken X-Wing
technique-name-finned-franken-swordfish = Finned Franken Swordfish
technique-name-finned-franken-jellyfish = Finned Franken Jellyfish
technique-name-mutant-fish = Mutant Fish
technique-name-finned-mutant-fish = Finned Mutant Fish
technique-name-aligned-pair-exclusion = Aligned Pair Exclusion
technique-aliases-aligned-pair-exclusion = APE
technique-rating-aligned-pair-exclusion = 6.2
technique-name-aligned-triplet-exclusion = Aligned Triplet Exclusion
technique-aliases-aligned-triplet-exclusion = ATE
technique-rating-aligned-triplet-exclusion = 7.5
technique-name-fireworks = Fireworks
technique-name-tridagon = Tridagon
technique-aliases-tridagon = Thor's Hammer; Trivalue Oddagon
technique-name-bivalue-oddagon = Bivalue Oddagon
technique-name-symmetrical-placement = Symmetrical Placement
technique-aliases-symmetrical-placement = Gurth's Theorem
technique-name-sk-loop = SK Loop
technique-aliases-sk-loop = Domino Loop
technique-name-multi-sector-locked-set = Multi-Sector Locked Set
technique-aliases-multi-sector-locked-set = MSLS
technique-name-exocet = Exocet
technique-aliases-exocet = Junior Exocet; JE
technique-name-double-exocet = Double Exocet
technique-name-kraken-fish = Kraken Fish
technique-name-pattern-overlay = Pattern Overlay
technique-aliases-pattern-overlay = Template; POM
technique-name-digit-forcing-chain = Digit Forcing Chain
technique-name-contradiction-chain = Contradiction Chain
technique-aliases-contradiction-chain = Nishio Forcing Chain; Nishio
technique-name-cell-forcing-chain = Cell Forcing Chain
technique-rating-cell-forcing-chain = 8.0 and up
technique-name-unit-forcing-chain = Unit Forcing Chain
technique-aliases-unit-forcing-chain = Region Forcing Chain
technique-rating-unit-forcing-chain = 8.0 and up
technique-name-ur-forcing-chain = Unique Rectangle Forcing Chain
technique-name-forcing-net = Forcing Net
technique-rating-forcing-net = 8.5 and up
technique-name-nested-forcing-net = Nested Forcing Net
technique-aliases-nested-forcing-net = Nested Forcing Chain; Dynamic Forcing Chain Plus
technique-rating-nested-forcing-net = 9.0 and up
technique-name-brute-force = Brute Force
technique-aliases-brute-force = Trial and Error; Backtracking

## Families of techniques, by id

family-name-singles = Singles
family-name-killer = Killer sudoku
family-name-intersections = Intersections
family-name-subsets = Subsets
family-name-fish = Fish
family-name-single-digit = Single-digit patterns
family-name-wings = Wings
family-name-uniqueness = Uniqueness
family-name-finned-fish = Finned fish
family-name-colouring = Colouring
family-name-chains = Chains
family-name-almost-locked = Almost locked sets
family-name-complex-fish = Complex fish
family-name-exotic = Exotic patterns
family-name-forcing = Forcing chains
family-name-last-resort = Last resorts

## Levels of puzzles and of techniques. The id ends with the level as its order writes it, capitals
## included. A level with no message is shown as written.

level-name-Beginner = Beginner
level-name-Easy = Easy
level-name-Medium = Medium
level-name-Tricky = Tricky
level-name-Hard = Hard
level-name-Expert = Expert
level-name-Master = Master
level-name-Unfair = Unfair
level-name-Extreme = Extreme
level-name-Nightmare = Nightmare

## Labels over a list of related techniques

relation-special-case-of = Special case of
relation-generalises = Generalises
relation-complement-of = Complement of

## Why a technique is not offered on a variant. Each follows a colon.

not-offered-needs-cages = it reasons about cages, and only a killer has them
not-offered-with-cages = it exchanges digits across the grid, which would change the sums of a killer’s cages
not-offered-needs-chutes = it leans on bands and stacks of square boxes, and a jigsaw has none
not-offered-needs-regions = it compares irregular regions with lines, and only a jigsaw has them
not-offered-needs-nine-by-nine = the solver searches for it on single 9×9 grids only

## Why a position cannot be reasoned about, and what to do. Each may follow a colon.

unsolvable-no-solution = the puzzle has no solution; check its digits against the original
unsolvable-several-solutions = the puzzle has several solutions; a given may be missing
unsolvable-wrong-digit =
    the { $digit } placed in { $cell } is wrong, and leaves no solution; take it out
unsolvable-no-marks =
    { $cell } has no candidates, so there is no solution; check that cell and its peers
unsolvable-marks-lack-true-digit =
    the pencil marks of { $cell } lack its true digit, { $digit }; put that candidate back
unsolvable-marks-allow-no-solution =
    the placed digits and pencil marks allow no solution; check them against the puzzle
unsolvable-too-hard =
    the solver reached its limit of { $guesses } guesses before it had counted the solutions; that
    is no sign of a fault in the puzzle
