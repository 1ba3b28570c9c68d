//! The limits on open connections.

use std::{
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

/// Room for a full lobby and those who are loading the page, well within a process's usual 1,024 file handles.
const MAX_CONNECTIONS: usize = 512;
/// A class behind one router shares an address, but no single device may take all the room.
const MAX_PER_ADDRESS: usize = 200;

/// The address of each open connection.
#[derive(Clone, Default)]
pub struct Permits(Arc<Mutex<Vec<IpAddr>>>);

/// One connection's share, which is given back when it is dropped.
pub struct Permit(Permits, IpAddr);

impl Permits {
    fn open(&self) -> MutexGuard<'_, Vec<IpAddr>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn acquire(&self, address: IpAddr) -> Option<Permit> {
        let mut open = self.open();
        let has_room =
            open.len() < MAX_CONNECTIONS && open.iter().filter(|&&it| it == address).count() < MAX_PER_ADDRESS;
        has_room.then(|| {
            open.push(address);
            Permit(self.clone(), address)
        })
    }

    pub fn is_empty(&self) -> bool {
        self.open().is_empty()
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = self.0.open();
        if let Some(index) = open.iter().position(|&address| address == self.1) {
            open.swap_remove(index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_cannot_take_all_the_room_and_a_closed_connection_frees_its_own() {
        let permits = Permits::default();
        let take_all = |last: u8| Vec::from_iter(std::iter::from_fn(|| permits.acquire([10, 0, 0, last].into())));
        let mut taken = [1, 2, 3, 4].map(take_all);
        assert_eq!(taken.each_ref().map(Vec::len), [200, 200, 112, 0]);
        taken[0].pop();
        assert_eq!([take_all(2).len(), take_all(4).len()], [0, 1]);
    }
}
