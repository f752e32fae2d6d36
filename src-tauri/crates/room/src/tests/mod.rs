//! Real iroh endpoints on 127.0.0.1. These live inside the crate because the misbehaving peers need
//! the wire format, and in one binary because linking iroh is slow.

mod race;
mod support;
