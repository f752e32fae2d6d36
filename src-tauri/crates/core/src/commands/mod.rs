//! The ways in: dispatch, a page's launch, and the commands that answer with a view.

mod allowed;
mod arrivals;
pub mod bundles;
pub mod dispatch;
mod games;
mod launch;
