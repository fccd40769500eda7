### See ../en/commands.ftl for what each message and argument means.

command-found =
    { $count ->
        [one] Se ha encontrado { $count } caso.
       *[other] Se han encontrado { $count } casos.
    }
command-solved =
    { $count ->
        [one] { $level }: { $score } puntos en { $count } paso.
       *[other] { $level }: { $score } puntos en { $count } pasos.
    }
command-hardest = El más difícil es el paso { $number }, { $technique }.
command-chain-holds = Todos los enlaces se cumplen.
command-verdict =
    { $verdict ->
       *[right] Correcto.
        [incomplete] Incompleto.
        [unsupported] Sin justificar.
        [wrong] Incorrecto.
    } { $reasons }
command-aliases = (también { $aliases-commas })
