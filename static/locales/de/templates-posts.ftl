### See ../en/templates-posts.ftl for what each message and argument means.

template-byline = Von { $author }
template-byline-dated = Von { $author }, { $date }
template-home-latest = Neueste Beiträge
template-feed = Neue Seiten im Feedreader abonnieren
template-redirect = Diese Seite ist umgezogen: { $page }.
