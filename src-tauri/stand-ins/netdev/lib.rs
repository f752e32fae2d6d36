//! iroh's netwatch asks for netdev 0.46, which calls SystemConfiguration functions that are private on iOS.
//! 0.48 calls none, and is the same in all that netwatch uses. Delete this once iroh asks for 0.48 or later.

pub use newer::*;

#[cfg(target_os = "ios")]
pub mod net {
    pub mod ip {
        /// netwatch asks this only to describe the home router, for a port mapper that rooms do not have.
        pub fn get_local_ipaddr() -> Option<std::net::IpAddr> {
            None
        }
    }
}
