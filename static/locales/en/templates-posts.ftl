### Dated pages, authors and redirects.

# Under a page's title. $date is a whole date, such as 14 March 2026.
template-byline = By { $author }
template-byline-dated = By { $author }, { $date }
# The home page's heading over the newest dated pages.
template-home-latest = Latest
# A link to the Atom feed, under a list of dated pages.
template-feed = Follow new pages in a feed reader
# $page is a link, whose text is the page's title.
template-redirect = This page has moved to { $page }.
