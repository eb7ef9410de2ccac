//! A few seconds of each target, so that none can rot.

use super::*;
use crate::game::Seeded;

/// Runs the seeds, and then so many of them with a few bytes changed, removed or repeated.
fn run(target: fn(&[u8]), seeds: &[Vec<u8>], mutants: usize) {
    for seed in seeds {
        target(seed);
    }
    let mut chance = Seeded::new(1, 0);
    for _ in 0..mutants {
        let mut input = seeds[chance.below(seeds.len())].clone();
        for _ in 0..=chance.below(3) {
            let at = chance.below(input.len());
            match chance.below(4) {
                0 => _ = input.remove(at),
                1 => input.insert(at, input[at]),
                2 => input[at] = chance.below(4) as u8,
                _ => input[at] ^= 1 << chance.below(8),
            }
        }
        target(&input);
    }
}

#[test]
fn no_message_harms_a_node() {
    run(wire, &seeds::wire(), 60);
}

#[test]
fn no_file_harms_a_reader() {
    run(record, &seeds::record(), 20);
}

#[test]
fn an_invite_is_refused_or_reads_back() {
    run(invite, &seeds::invite(), 2000);
}

#[test]
fn an_announcement_is_refused_or_safe_to_show() {
    run(announcement, &seeds::announcement(), 2000);
}

#[test]
fn a_link_is_refused_or_reads_back() {
    run(link, &seeds::link(), 2000);
}

#[test]
fn only_the_true_greeting_is_taken() {
    run(greeting, &seeds::greeting(), 300);
}

#[test]
fn no_envelope_confuses_a_session() {
    assert!(seeds::envelopes().iter().all(|seed| gateway::heard(seed) == 1));
    run(envelopes, &seeds::envelopes(), 300);
}

/// Without this, the targets could stop at the first signature and nobody would notice.
#[test]
fn the_forger_makes_a_changed_record_valid_again() {
    let game = &SAMPLES[3];
    let mut payloads: Vec<_> =
        pieces(&seeds::record()[10][2..]).into_iter().map(Vec::from).collect();
    let rounds = |payloads: &[Vec<u8>]| {
        Reading::new(&framed(payloads)).unwrap().journal.log().cursor().round()
    };
    let whole = rounds(&payloads);
    assert_eq!(whole, game.log.cursor().round());
    // The first letter of the table's name. The dice change with it, so only the start must hold.
    payloads[0][2] ^= 1;
    assert_eq!(rounds(&payloads), 0);
    sign_payloads(&game.forger, &mut payloads);
    assert!(rounds(&payloads) >= 3);
}
