### Hindi, model-translated from en.ftl.

## Core

language-name = हिन्दी
language-direction = { "ltr" }
list-and = { $first } और { $second }
list-comma = { $first }, { $second }
full-stop = { "।" }


## Terminal

# The full screen, plain lines and the commands. Each id begins with `term-`.


## Page

# The browser's page. Each id begins with `page-`.
