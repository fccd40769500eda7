### See ../en/commands.ftl for what each message and argument means.

command-found =
    { $count ->
        [one] { $count } Fundstelle.
       *[other] { $count } Fundstellen.
    }
command-solved =
    { $count ->
        [one] { $level }: { $score } Punkte in { $count } Schritt.
       *[other] { $level }: { $score } Punkte in { $count } Schritten.
    }
command-hardest = Am schwersten ist Schritt { $number }, { $technique }.
command-chain-holds = Jede Verbindung gilt.
command-verdict =
    { $verdict ->
       *[right] Richtig.
        [incomplete] Unvollständig.
        [unsupported] Nicht belegt.
        [wrong] Falsch.
    } { $reasons }
command-aliases = (auch { $aliases-commas })
