//! One stable sort for every type. The library's is built anew for each, and its twenty copies would
//! be a fortieth of the site's download.

use std::cmp::Ordering;

pub trait SortBy<T> {
    /// As `sort_by_cached_key`.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> SortBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let mut places = places(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        for at in 0..places.len() {
            while places[at] != at {
                let place = places[at];
                self.swap(at, place);
                places.swap(at, place);
            }
        }
    }
}

/// Where each item belongs.
#[inline(never)]
fn places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by(|&one, &other| compare(one, other));
    let mut places = vec![0; count];
    for (place, item) in order.into_iter().enumerate() {
        places[item] = place;
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_orders_as_the_library_does() {
        for length in 0..40 {
            let mut ours: Vec<u32> = (0..length).map(|at| (at * 37 + length * 11) % 101).collect();
            let mut theirs = ours.clone();
            ours.order_by(|number| number % 7);
            theirs.sort_by_key(|number| number % 7);
            assert_eq!(ours, theirs);
        }
    }
}
