//! Whole games on a healthy network, with no address typed.

use super::*;

fn play<const N: usize>(game: &str) {
    let (_lan, homes) = machines::<N>();
    let mut nodes = vec![homes[0].node(&["host", game, "--seats", &N.to_string(), "--auto"])];
    nodes.extend(homes[1..].iter().map(|home| join(home, &[])));
    all_finish(&homes, nodes);
}

#[test]
#[ignore = "needs namespaces"]
fn three_machines_play_ludo() {
    play::<3>("ludo");
}

#[test]
#[ignore = "needs namespaces"]
fn two_machines_play_double_hog() {
    play::<2>("hog");
}

#[test]
#[ignore = "needs namespaces"]
fn four_machines_play_double_hog() {
    play::<4>("hog");
}

#[test]
#[ignore = "needs namespaces"]
fn two_copies_on_one_machine_play_with_or_without_a_network() {
    let (lan, [home]) = machines();
    for state in ["up", "down"] {
        lan.on("h1", &format!("ip link set lan0 {state}"));
        all_finish([&home, &home], [open(&home, 2, &[]).0, join(&home, &[])]);
    }
}

#[test]
#[ignore = "needs namespaces"]
fn several_tables_share_a_network_without_mixing() {
    let (_lan, [ann, ben, cy]) = machines();
    let names = ["Attic", "Garden", "Kitchen"];
    let openers = [&ann, &ann, &ben];
    let tables: Vec<_> =
        openers.iter().zip(names).map(|(home, name)| open(home, 2, &["--table", name]).0).collect();
    eventually("all are listed", || list(&cy).iter().map(|table| text(table, "name")).eq(names));

    let refused = join(&cy, &[]).finish().expect(1);
    assert!(refused.stderr.contains("several tables"), "{}", refused.stderr);

    let guests = names.map(|name| join(&cy, &[&name.to_lowercase()]));
    let mut ids = std::collections::HashSet::new();
    for ((opener, table), guest) in openers.into_iter().zip(tables).zip(guests) {
        let runs = finish_together([(opener, table), (&cy, guest)]);
        assert!(ids.insert(runs[0].one("start")["id"].to_string()));
    }
}

#[test]
#[ignore = "needs namespaces"]
fn a_private_table_admits_only_those_with_its_code() {
    let (_lan, homes @ [_, _, _]) = machines();
    let (opener, table) = open(&homes[0], 3, &["--private"]);
    for (args, code) in
        [(&["watch"][..], "needs_code"), (&["join", "--code", "guess"], "wrong_code")]
    {
        assert_eq!(homes[1].node(args).finish().expect(1).one("error")["code"], code);
    }
    let code = text(&table, "code").to_uppercase().replace('-', " ");
    let guests = homes[1..].iter().map(|home| join(home, &["--code", &code]));
    all_finish(&homes, [opener].into_iter().chain(guests).collect::<Vec<_>>());
}
