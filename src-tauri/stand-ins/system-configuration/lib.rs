//! iroh's n0-dns-resolver reads Apple's DNS settings with `SCDynamicStore`, which is private on iOS. This has
//! the names that it uses and calls nothing. On Apple's systems the room crate gives iroh another resolver.

pub use core_foundation;

pub mod dynamic_store {
    use core_foundation::propertylist::CFPropertyList;

    pub struct SCDynamicStoreBuilder;

    impl SCDynamicStoreBuilder {
        pub fn new(_name: &str) -> Self {
            Self
        }

        pub fn build(self) -> Option<SCDynamicStore> {
            None
        }
    }

    pub enum SCDynamicStore {}

    impl SCDynamicStore {
        pub fn get(&self, _key: &str) -> Option<CFPropertyList> {
            match *self {}
        }
    }
}
