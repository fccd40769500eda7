### See ../en/explain-basics.ftl for what each message and argument means.

full-house-legend-unit = { $unit-kind-el } con un solo hueco
full-house-one-gap = { $unit } tiene una sola casilla vacía, { $cell }.
full-house-conclusion = El único dígito que le falta es { $digit-el }, así que { $result }.

naked-single-legend-units = las unidades de la casilla
naked-single-legend-seen = dígitos que ve la casilla
naked-single-ruled-out =
    { $cell } no puede ser { $digits-nor }, que ya { $digits-count ->
        [one] está
       *[other] están
    } en { $unit }.
naked-single-removed-earlier = Un razonamiento anterior eliminó { $digits-el } de { $cell }.
naked-single-conclusion = Solo queda un dígito, así que { $result }.

hidden-single-legend-unit = { $unit-kind-el } que necesita { $digit-el }
hidden-single-legend-placed = { $digit-un } que ya está en el tablero
hidden-single-needs = { $unit } debe tener su { $digit } en algún sitio.
hidden-single-ruled-out = { $blocker } descarta { $cells }.
hidden-single-removed-earlier = Un razonamiento anterior eliminó { $digit-el } de { $cells }.
hidden-single-conclusion = Solo queda un sitio en { $unit-kind-el }, así que { $result }.

intersection-legend-base = { $base-kind-el } que necesita { $digit-el }
intersection-legend-cover = { $cover-kind-el } por donde debe pasar
intersection-legend-places = uno de estos es { $digit-el }
intersection-places = En { $base }, { $digit-el } solo puede ir en { $cells-or }.
intersection-in-cover = Sea cual sea, esa casilla también está en { $cover }, y le da su { $digit }.
intersection-conclusion = Ninguna otra casilla { $cover-del } puede ser { $digit }, así que { $result }.

naked-subset-legend-units = donde se agotan los { $size-word } dígitos
naked-subset-legend-digits = { $size-word } dígitos en { $size-word } casillas
naked-subset-candidates = Las casillas { $cells } solo tienen en total { $size-word } candidatos: { $digits }.
naked-subset-all-used =
    Como comparten { $units }, no puede haber dos iguales, y entre ellas usan todos esos dígitos.
naked-subset-conclusion = Ahí no queda ninguno para las demás casillas, así que { $result }.

hidden-subset-legend-unit = { $unit-kind-el } que necesita los dígitos
hidden-subset-legend-digits = { $size-word } dígitos con { $size-word } sitios
hidden-subset-same-places = { $unit } solo tiene sitio para { $digits-el } en { $cells }.
hidden-subset-places = { $unit } tiene sitio { $places-semicolons }.
hidden-subset-place = para { $digit-el } solo en { $cells-or }
hidden-subset-fills = { $size-word } dígitos necesitan { $size-word } casillas, así que llenan { $cells }.
hidden-subset-conclusion = En ellas no cabe nada más, así que { $result }.

brute-force-legend-wrong = dígitos probados en vano
brute-force-search =
    Esto es una búsqueda, no un patrón: se prueba cada candidato de { $cell }, y después el resto de la
    cuadrícula.
brute-force-wrong = Con { $digits-el-or } ahí, cualquier continuación incumple una regla.
brute-force-conclusion = Solo { $digit-el } lleva a una cuadrícula completa, así que { $cell } es { $digit }.
