use std::time::Duration;

use iroh::{Endpoint, SecretKey};
use tokio::time::{sleep, timeout};

use super::support::{FOREVER, invitation, until_player};
use crate::{
    Room,
    channel::{self, Channel},
    keys::Secret,
    messages::{Answer, Update},
    network::{self, Network},
    record::Card,
    signed::{Record, Signed},
};

pub async fn endpoint(key: &SecretKey) -> Endpoint {
    Network::bind(key, true, &[], &[]).await.unwrap().endpoint
}

/// A guest who sends only what a test tells it to, links only to its inviter and serves no photo.
pub struct Mock {
    pub key: SecretKey,
    pub secret: Secret,
    pub card: Card,
    pub channel: Channel,
    /// The first thing that the inviter sent.
    pub room: Update,
    _endpoint: Endpoint,
}

impl Mock {
    /// Is admitted, but has not sent its card.
    pub async fn admitted(name: &str, inviter: &Room) -> Self {
        let (invitation, key) = (invitation(inviter).await.0, SecretKey::generate());
        let address = network::locate(invitation.inviter, None, &invitation.addresses).unwrap();
        let endpoint = endpoint(&key).await;
        let mut channel =
            Channel::dial(&endpoint, address, invitation.secret, Some(invitation.pass)).await.unwrap();
        let Answer::Welcome(welcome) = channel.read().await.unwrap() else { panic!("the inviter has left") };
        let room = channel.read().await.unwrap();
        let card = Card::new(welcome.membership, name.to_owned().try_into().unwrap(), welcome.round);
        Self { key, secret: invitation.secret, card, channel, room, _endpoint: endpoint }
    }

    pub async fn join(name: &str, inviter: &Room) -> Self {
        let mut mock = Self::admitted(name, inviter).await;
        mock.publish(|_| {}).await;
        until_player(inviter, name, |player| player.present).await;
        mock
    }

    pub fn sign<T: Record>(&self, record: T) -> Signed<T> {
        Signed::new(record, &self.secret, &self.key)
    }

    pub async fn publish(&mut self, edit: impl FnOnce(&mut Card)) {
        edit(&mut self.card);
        self.card.sequence += 1;
        self.send_card(self.card.clone()).await;
    }

    pub async fn send_card(&mut self, card: Card) {
        self.send(&Update { cards: vec![self.sign(card)], ..Update::default() }).await;
    }

    pub async fn send(&mut self, message: &impl serde::Serialize) {
        channel::write(&mut self.channel.send, message).await.unwrap();
    }

    /// Keeps talking, so that it is not silence that ends the link.
    pub async fn until_cut_off(&mut self) {
        let talk = async {
            while channel::write(&mut self.channel.send, &Update::default()).await.is_ok() {
                sleep(Duration::from_millis(100)).await;
            }
        };
        timeout(FOREVER, talk).await.expect("the link was left open");
    }
}
