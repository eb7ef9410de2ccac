//! A few seconds of each target, so that none can rot.

use super::record::{framed, sign_payloads};
use super::sample::{SAMPLES, payloads};
use super::*;
use crate::game::Seeded;
use crate::protocol::dice::Hash;
use crate::protocol::log::{
    Attendance, Cause, Claim, Entry, Item, Parting, Statement, Step, codec,
};
use crate::store::Reading;

/// Runs the seeds, and then so many of them with a few bytes changed, removed or repeated.
fn run(target: fn(&[u8]), seeds: &[Vec<u8>], mutants: usize) {
    for seed in seeds {
        target(seed);
    }
    mutate(target, seeds, mutants);
}

fn mutate(target: fn(&[u8]), seeds: &[Vec<u8>], mutants: usize) {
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
    mutate(wire, &seeds::wire(), 60);
}

/// A seed that a node refused at its first message would pass every check.
#[test]
fn the_seeds_lead_a_node_through_every_kind_of_change() {
    let victims: Vec<_> = seeds::wire().iter().filter_map(|seed| wire::follow(seed)).collect();
    let items: Vec<&Item> = victims.iter().flat_map(|victim| &victim.items).collect();
    macro_rules! assert_stored {
        ($($item:pat),+) => {
            $(assert!(items.iter().any(|item| matches!(item, $item)), "{}", stringify!($item));)+
        };
    }
    assert_stored!(
        Item::Entry(Entry { step: Step::Change { .. }, .. }),
        Item::Entry(Entry { step: Step::Seal, .. }),
        Item::Entry(Entry { step: Step::MarkedAct(_), .. }),
        Item::Entry(Entry { step: Step::End, .. }),
        Item::Notice(Statement { claim: Claim::Goodbye { parting: Parting::PlayOn, .. }, .. }),
        Item::Notice(Statement { claim: Claim::Back { .. }, .. }),
        Item::Notice(Statement { claim: Claim::Goodbye { parting: Parting::ForGood, .. }, .. }),
        Item::Heard(_),
        Item::Undo
    );
    let upgrades = |item: &&Item| matches!(item, Item::Entry(entry) if entry.step.attendance().is_some_and(Attendance::is_upgraded));
    assert!(items.iter().any(upgrades));
    assert!(victims.iter().any(|victim| victim.has_sent_availability));
}

#[test]
fn no_file_harms_a_reader() {
    run(record, &seeds::record(), 20);
}

#[test]
fn what_is_found_in_pasted_text_reads_back() {
    run(pasted, &seeds::pasted(), 500);
}

#[test]
fn a_small_file_is_refused_or_reads_back() {
    run(files, &seeds::files(), 300);
}

#[test]
fn no_request_spoils_a_draft_or_passes_for_the_owners() {
    let refusals: Vec<_> = seeds::requests().iter().map(|seed| requests::refusals(seed)).collect();
    assert!(refusals.iter().all(Vec::is_empty), "{refusals:#?}");
    mutate(requests, &seeds::requests(), 30);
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
fn no_packet_harms_a_browsers_connection() {
    assert!(webrtc::converse(&seeds::browser()[1]).is_ok_and(|received| received > 4_000));
    run(browser, &seeds::browser(), 40);
}

#[test]
fn only_the_true_greeting_is_taken() {
    run(greeting, &seeds::greeting(), 300);
}

#[test]
fn no_envelope_confuses_a_session() {
    assert!(seeds::envelopes().iter().all(|seed| envelopes::heard(seed) == 1));
    run(envelopes, &seeds::envelopes(), 300);
}

#[test]
fn no_message_leads_out_of_a_relays_room() {
    assert!(seeds::relay().iter().all(|seed| envelopes::passed(seed) == 1));
    run(relay, &seeds::relay(), 1000);
}

/// Without this, the targets could stop at the first signature and nobody would notice.
#[test]
fn the_forger_makes_a_changed_record_valid_again() {
    let game = &SAMPLES[3];
    let mut payloads: Vec<_> = payloads(&game.file).into_iter().map(Vec::from).collect();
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

#[test]
fn the_forger_fills_in_a_goodbye_and_its_change() {
    let game = &SAMPLES[11];
    let mut items = game.items.clone();
    let mut spoiled = 0;
    let blank = Hash([1; 32]);
    for item in &mut items {
        if let Item::Entry(Entry { step: Step::Change { given: links, .. }, causes, .. }) = item
            && let [taken] = &mut links[..]
            && let [Cause::Notice(Statement { claim: Claim::Goodbye { at, link: given, .. }, .. })] =
                &mut causes[..]
        {
            taken.link.0 = blank;
            given.0 = blank;
            at.head = blank;
            spoiled += 1;
        }
    }
    assert_eq!(spoiled, 1);
    let mut payloads = [codec::encode(game.log.genesis().terms()), codec::encode(&items)];
    sign_payloads(&game.forger, &mut payloads);
    assert!(payloads[1] == codec::encode(&game.items));
}
