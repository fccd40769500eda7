### See ../en/scripts-tools.ftl for what each message and argument means.

script-tools-light = Luz
script-tools-light-digit = Luz { $digit }
script-tools-pairs = Pares
script-tools-colour = Color
script-tools-chain = Cadena
script-tools-why = ¿Por qué?
script-tools-singles = Únicos
script-tools-clear = Limpiar
script-tools-colour-cell = Casilla
script-tools-chain-group = Grupo
script-tools-chain-explain = Explicar
script-tools-chain-apply = Aplicar
script-tools-chain-eureka = Copiar Eureka
script-tools-chain-block = Copiar código

script-tools-light-prompt = Pulsa un dígito para iluminar sus candidatos.
script-tools-light-on =
    { $pairs ->
        [yes] Las casillas iluminadas tienen dos candidatos, y uno de ellos es { $digit }.
       *[no] Las casillas iluminadas pueden ser { $digit }. Pulsa otro dígito para cambiar.
    }
script-tools-pairs-on = Las casillas iluminadas tienen dos candidatos.

script-tools-colour-prompt = Elige un color y una casilla. Pulsa un dígito para colorear ese candidato, o «Casilla» para toda ella.
script-tools-not-a-candidate = { $digit } no es candidato en { $cell }.
script-tools-colour-name =
    { $colour ->
       *[disc] Disco azul
        [ring] Anillo amarillo
        [hexagon] Hexágono verde
        [hollow-hexagon] Hexágono hueco rosa
    }
script-tools-spoken-cell = Casilla: { $colour }.
script-tools-spoken-candidate = { $digit }: { $colour }.

script-tools-chain-failed = { $why } Elige otro.
script-tools-chain-group-prompt = Elige un candidato que se una al último, como grupo.
script-tools-chain-untrusted = { $prompt } Para usar tus propias notas, marca abajo «{ script-solver-trust }».

script-tools-why-prompt = Elige una casilla y luego el dígito del que dudas.
script-tools-why-step = Paso { $number }, { $technique }. { $reason }

script-tools-limit = Pistas solo con lo que he aprendido
script-tools-limit-lesson = Nada de lo que has aprendido se aplica aquí. El siguiente paso necesita la lección { $lesson }.
script-tools-limit-anyway = Dar la pista igualmente
