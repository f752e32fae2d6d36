use crate::room::view::RoomView;

for_page! { Serialize:
    /// What changes without the page asking.
    #[derive(Default)]
    pub struct Live {
        pub version: u32,
        pub room: Option<RoomView>,
        /// A link that opened the app and has not been shown yet.
        pub link: Option<String>,
        /// Whether something has come from outside and waits for the player.
        pub arrived: bool,
    }
}
