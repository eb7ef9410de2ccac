### English, from which the other languages are translated.

## Core

language-name = English
language-direction = { "ltr" }
list-and = { $first } and { $second }
list-comma = { $first }, { $second }
full-stop = { "." }


## Terminal

# The full screen, plain lines and the commands. Each id begins with `term-`.


## Page

# The browser's page. Each id begins with `page-`.
