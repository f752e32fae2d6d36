use crate::StoreError;

/// Where the pictures' bytes are kept: a folder in the app, and the site's storage in a browser.
/// An id holds only ASCII letters and digits.
pub trait PictureFiles: Send {
    /// Writes all of it or none, in place of any earlier one.
    fn write(&mut self, id: &str, jpeg: &[u8]) -> Result<(), StoreError>;

    /// Fails with [`StoreError::Missing`] if there is none.
    fn read(&self, id: &str) -> Result<Vec<u8>, StoreError>;

    /// Succeeds if there is none. The file is among the [`Self::ids`] until it has really gone.
    fn remove(&mut self, id: &str) -> Result<(), StoreError>;

    fn ids(&self) -> Result<Vec<String>, StoreError>;
}
