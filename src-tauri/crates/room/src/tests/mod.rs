//! Real iroh endpoints on 127.0.0.1. These live inside the crate because the misbehaving peers need
//! the wire format, and in one binary because linking iroh is slow.

mod absence;
mod device;
mod endings;
mod fairness;
mod format;
mod merging;
mod misbehaviour;
mod mock;
mod race;
mod reach;
mod refusals;
mod removal;
mod simulation;
mod support;
mod text;
