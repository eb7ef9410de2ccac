#![no_main]

fairroll_fuzz::target!(relay);
