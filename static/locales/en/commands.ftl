### What the command line prints round its explanations.

command-found =
    { $count ->
        [one] Found { $count } instance.
       *[other] Found { $count } instances.
    }
# Ends a solved puzzle. $level is the name of its level.
command-solved =
    { $count ->
        [one] { $level }: score { $score } in { $count } step.
       *[other] { $level }: score { $score } in { $count } steps.
    }
command-hardest = The hardest is step { $number }, { $technique }.
command-chain-holds = Every link holds.
# $reasons is whole sentences.
command-verdict =
    { $verdict ->
       *[right] Right.
        [incomplete] Incomplete.
        [unsupported] Unsupported.
        [wrong] Wrong.
    } { $reasons }
# Follows a technique's name. $aliases is a list.
command-aliases = (also { $aliases-commas })
