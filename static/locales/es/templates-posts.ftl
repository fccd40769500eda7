### See ../en/templates-posts.ftl for what each message and argument means.

template-byline = Por { $author }
template-byline-dated = Por { $author }, { $date }
template-home-latest = Novedades
template-feed = Sigue las páginas nuevas en un lector de noticias
template-redirect = Esta página se ha trasladado a { $page }.
