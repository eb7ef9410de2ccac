#![no_main]

fairroll_fuzz::target!(browser);
