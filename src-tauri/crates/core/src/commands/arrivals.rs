//! Taking what has come from outside.

use std::sync::Arc;

use photoslide_store::{ArrivalId, PlayerId};

use crate::{
    Core, Reply,
    features::arrivals::{self, Taken},
    ground::command::commands,
    views::arrivals::Arrival,
};

commands! {
    pick_photos[player]() -> Option<Arrival>;
    take_arrival[player](id: ArrivalId) -> Option<Arrival>;
    accept_gift[player](arrival: ArrivalId) -> Option<Arrival>;
}

async fn pick_photos(core: &Arc<Core>, player: PlayerId) -> Reply<Option<Arrival>> {
    shown(core, player, arrivals::pick_photos(core, player).await?)
}

async fn take_arrival(core: &Core, player: PlayerId, id: ArrivalId) -> Reply<Option<Arrival>> {
    shown(core, player, arrivals::take_arrival(core, player, id).await?)
}

async fn accept_gift(core: &Core, player: PlayerId, arrival: ArrivalId) -> Reply<Option<Arrival>> {
    shown(core, player, arrivals::accept_gift(core, player, arrival).await?)
}

fn shown(core: &Core, player: PlayerId, taken: Taken) -> Reply<Option<Arrival>> {
    taken.map(|(id, what)| core.saves(|saves| Arrival::of(id, what, saves, player))).transpose()
}
