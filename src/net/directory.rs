//! The tables in sight, from the announcements of their members.

use std::collections::HashSet;

use super::{ScanEvent, Sighting};
use crate::base::limits::MAX_SIGHTINGS;

#[derive(Debug, Default)]
pub struct Directory {
    /// In the order in which they first appeared.
    sightings: Vec<Sighting>,
}

impl Directory {
    pub fn apply(&mut self, change: ScanEvent) {
        match change {
            ScanEvent::Gone(instance) => self.sightings.retain(|seen| seen.instance != instance),
            ScanEvent::Seen(new) => {
                if let Some(old) =
                    self.sightings.iter_mut().find(|seen| seen.instance == new.instance)
                {
                    *old = new;
                    return;
                }
                if self.sightings.len() == MAX_SIGHTINGS {
                    self.sightings.remove(0);
                }
                self.sightings.push(new);
            }
        }
    }

    /// One sighting for each table: those with a free seat first, then by name. The member that
    /// appeared last stands for its table, being the least likely to have died unnoticed.
    pub fn tables(&self) -> Vec<&Sighting> {
        let mut rooms = HashSet::new();
        let latest_first = self.sightings.iter().rev();
        let mut tables: Vec<_> =
            latest_first.filter(|seen| rooms.insert(seen.announcement.room)).collect();
        tables.sort_by_cached_key(|Sighting { announcement, .. }| {
            let name = announcement.table.as_str().to_lowercase();
            (!announcement.has_free_seat(), name, announcement.room)
        });
        tables
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::Announcement;

    fn seen(instance: &str, announcement: Announcement) -> ScanEvent {
        let instance = instance.to_owned();
        let addresses = Vec::new();
        ScanEvent::Seen(Sighting { instance, announcement, addresses })
    }

    fn instances(directory: &Directory) -> Vec<&str> {
        directory.tables().iter().map(|seen| seen.instance.as_str()).collect()
    }

    #[test]
    fn a_table_is_one_row_until_its_last_member_goes() {
        let opener = Announcement { started: true, ..Announcement::sample("Ann") };
        let member =
            Announcement { room: opener.room, started: true, ..Announcement::sample("Ann") };
        let mut directory = Directory::default();
        directory.apply(seen("opener", opener));
        directory.apply(seen("member", member));
        directory.apply(seen("open", Announcement::sample("Zoe")));
        assert_eq!(instances(&directory), ["open", "member"]);
        directory.apply(ScanEvent::Gone("member".to_owned()));
        assert_eq!(instances(&directory), ["open", "opener"]);
        directory.apply(ScanEvent::Gone("opener".to_owned()));
        assert_eq!(instances(&directory), ["open"]);
    }

    #[test]
    fn a_flood_of_announcements_is_bounded() {
        let mut directory = Directory::default();
        for number in 0..MAX_SIGHTINGS + 10 {
            directory.apply(seen(&number.to_string(), Announcement::sample("x")));
        }
        assert_eq!(directory.tables().len(), MAX_SIGHTINGS);
    }
}
