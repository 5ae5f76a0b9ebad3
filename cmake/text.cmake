# How the library gets at Pango.
