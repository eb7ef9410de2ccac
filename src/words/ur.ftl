### Urdu, model-translated from en.ftl.

## Core

language-name = اردو
language-direction = { "rtl" }
list-and = { $first } اور { $second }
list-comma = { $first }، { $second }
full-stop = { "۔" }


## Terminal

# The full screen, plain lines and the commands. Each id begins with `term-`.


## Page

# The browser's page. Each id begins with `page-`.
