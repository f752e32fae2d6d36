use photoslide_photo::{Foreign, PhotoError};
use photoslide_puzzle::{BoardError, DateError, SizeError};
use photoslide_room::RoomError;
use photoslide_store::{Loss, MOST_PLAYERS, StoreError};

pub type Reply<T> = Result<T, Fault>;

for_page! { Serialize, Deserialize:
    /// A failure as a code with details. The page words it in the player's language.
    #[serde(tag = "code")]
    pub enum Fault {
        Cancelled,
        /// The page acted on a board that is not the saved one, and must redraw.
        OutOfStep,
        BadSize,
        /// The detail is in English.
        BadBoard { detail: String },
        BadDate,
        NameTaken,
        /// The limit is in characters.
        TextTooLong { limit: usize },
        TooManyPlayers { limit: usize },
        NotForChildren,
        SharingOff,
        WorkerCrashed,
        DownloadFailed,
        Unexpected { detail: String },

        PickLost,
        /// Another app shared a photo, and nothing came.
        ShareEmpty,
        PhotoUnreadable { detail: String },
        PhotoEmpty,
        NotAPicture,
        PhotoUnsupported { format: Foreign },
        PhotoIncomplete,
        PhotoDamaged,
        TooManyBytes { megabytes: u32 },
        TooManyPixels { width: u32, height: u32 },
        TooManyPhotos { limit: usize },

        StorageFull,
        StorageDamaged,
        StorageNewer,
        StorageInUse,
        /// A notice that nothing will be kept.
        StorageTemporary,
        StorageFailed { detail: String },
        /// A notice that the saves were damaged, and have been mended. If the file was cut off, more games may be
        /// lost than are counted.
        #[serde(rename_all = "camelCase")]
        Mended { games_kept: u32, games_lost: u32, is_cut_off: bool },
        /// Damage has taken the puzzle of a picture that was sent, and the word of whose it is.
        GiftFound,
        /// A notice that the file that held some photos was damaged.
        PicturesLost,
        Missing,
        /// A saved picture's file is missing or damaged.
        PictureMissing,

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
        AlreadyInRoom,
        InvitationReplaced,
        Removed,
        RoomSilent,
        OutOfTouch,
        NeedsApp,
        UnsuitableNetwork,

        NotABackup,
        BackupCutOff,
        BackupDamaged,
        BackupNewer,
        BackupHasPassword,
        BackupInZip,
        BackupTooLarge,
        BackupUnreadable { detail: String },
        BackupNotSaved { detail: String },

        BadChallengeText,
        ChallengeCutOff,
        ChallengeUnreadable,
        ChallengeNewer,
        SaveFailed { detail: String },
    }
}

impl Fault {
    pub fn unexpected(error: impl ToString) -> Self {
        Self::Unexpected { detail: error.to_string() }
    }

    /// Its name with no details.
    pub(crate) fn code(&self) -> String {
        serde_json::to_value(self).unwrap_or_default()["code"].as_str().unwrap_or_default().to_owned()
    }
}

impl From<SizeError> for Fault {
    fn from(_: SizeError) -> Self {
        Self::BadSize
    }
}

impl From<BoardError> for Fault {
    fn from(error: BoardError) -> Self {
        Self::BadBoard { detail: error.to_string() }
    }
}

impl From<DateError> for Fault {
    fn from(_: DateError) -> Self {
        Self::BadDate
    }
}

impl From<PhotoError> for Fault {
    fn from(error: PhotoError) -> Self {
        match error {
            PhotoError::Unreadable(error) => Self::PhotoUnreadable { detail: error.to_string() },
            PhotoError::Empty => Self::PhotoEmpty,
            PhotoError::NotAPicture => Self::NotAPicture,
            PhotoError::Unsupported { format } => Self::PhotoUnsupported { format },
            PhotoError::Incomplete => Self::PhotoIncomplete,
            PhotoError::Damaged => Self::PhotoDamaged,
            PhotoError::TooManyBytes { limit } => Self::TooManyBytes { megabytes: (limit >> 20) as u32 },
            PhotoError::TooManyPixels { width, height } => Self::TooManyPixels { width, height },
            PhotoError::Cancelled => Self::Cancelled,
        }
    }
}

impl From<Loss> for Fault {
    fn from(Loss { games_kept, games_lost, is_cut_off }: Loss) -> Self {
        Self::Mended { games_kept, games_lost, is_cut_off }
    }
}

impl From<StoreError> for Fault {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::InUse => Self::StorageInUse,
            StoreError::Full => Self::StorageFull,
            StoreError::Damaged => Self::StorageDamaged,
            StoreError::Newer => Self::StorageNewer,
            StoreError::Missing => Self::Missing,
            StoreError::Unsound => Self::unexpected(error),
            StoreError::TooLarge => Self::BackupTooLarge,
            StoreError::NameTaken => Self::NameTaken,
            StoreError::TooManyPlayers => Self::TooManyPlayers { limit: MOST_PLAYERS },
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
            RoomError::UnsuitableNetwork => Self::UnsuitableNetwork,
            RoomError::NotHost => Self::NotHost,
            RoomError::InvitationReplaced => Self::InvitationReplaced,
            RoomError::Removed => Self::Removed,
            RoomError::Silent => Self::RoomSilent,
        }
    }
}
