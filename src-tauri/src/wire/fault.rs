use photoslide_photo::PhotoError;
use photoslide_puzzle::SizeError;
use photoslide_room::RoomError;
use photoslide_store::StoreError;

wire! { Serialize:
    /// A failure as a code with details. The page words it in the player's language.
    #[serde(tag = "code")]
    pub enum Fault {
        Cancelled,
        /// The page acted on a board that is not the saved one, and must redraw.
        OutOfStep,
        BadSize,
        Unexpected { detail: String },

        PickLost,
        PhotoUnreadable { detail: String },
        PhotoEmpty,
        NotAPicture,
        PhotoUnsupported { format: String },
        PhotoIncomplete,
        PhotoDamaged,
        TooManyBytes { megabytes: u32 },
        TooManyPixels { width: u32, height: u32 },

        StorageFull,
        StorageDamaged,
        StorageNewer,
        StorageFailed { detail: String },
        SetAside { folder: String },
        Missing,

        BadInvitation,
        BadName,
        BadRelay,
        BadRoomPhoto,
        RoomFull,
        RoomEnded,
        OtherVersion,
        Unreachable,
        RelayUnreachable,
        NoNetwork,
        NotHost,
        LocalNetworkRefused,
    }
}

impl Fault {
    pub fn unexpected(error: impl ToString) -> Self {
        Self::Unexpected { detail: error.to_string() }
    }
}

impl From<SizeError> for Fault {
    fn from(_: SizeError) -> Self {
        Self::BadSize
    }
}

impl From<PhotoError> for Fault {
    fn from(error: PhotoError) -> Self {
        match error {
            PhotoError::Unreadable(error) => Self::PhotoUnreadable { detail: error.to_string() },
            PhotoError::Empty => Self::PhotoEmpty,
            PhotoError::NotAPicture => Self::NotAPicture,
            PhotoError::Unsupported { format } => Self::PhotoUnsupported { format: format.to_owned() },
            PhotoError::Incomplete => Self::PhotoIncomplete,
            PhotoError::Damaged => Self::PhotoDamaged,
            PhotoError::TooManyBytes { limit } => Self::TooManyBytes { megabytes: (limit >> 20) as u32 },
            PhotoError::TooManyPixels { width, height } => Self::TooManyPixels { width, height },
            PhotoError::Cancelled => Self::Cancelled,
        }
    }
}

impl From<StoreError> for Fault {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Full => Self::StorageFull,
            StoreError::Damaged => Self::StorageDamaged,
            StoreError::Newer => Self::StorageNewer,
            StoreError::Missing => Self::Missing,
            StoreError::Failed(detail) => Self::StorageFailed { detail },
        }
    }
}

impl From<RoomError> for Fault {
    fn from(error: RoomError) -> Self {
        match error {
            RoomError::BadInvitation => Self::BadInvitation,
            RoomError::BadName => Self::BadName,
            RoomError::BadRelay => Self::BadRelay,
            RoomError::BadPhoto => Self::BadRoomPhoto,
            RoomError::Full => Self::RoomFull,
            RoomError::Ended => Self::RoomEnded,
            RoomError::OtherVersion => Self::OtherVersion,
            RoomError::Unreachable => Self::Unreachable,
            RoomError::RelayUnreachable => Self::RelayUnreachable,
            RoomError::NoNetwork => Self::NoNetwork,
            RoomError::NotHost => Self::NotHost,
        }
    }
}
