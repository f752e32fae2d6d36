//! A host shuts a player out.

use photoslide_puzzle::Level;

use super::{
    merging::{admit, hear, players},
    support::*,
};
use crate::{Room, RoomError};

#[tokio::test]
async fn a_removed_player_gets_no_later_photo_and_no_old_link_lets_them_back() {
    let [ann, ben, cy] = trio().await;
    let di = join("Di", &ben).await;
    until_all_present(&[&ann, &ben, &cy, &di]).await;
    let old_links = [invitation(&ann).await, invitation(&cy).await];
    let (id, ticket) = (until_player(&ann, "Ben", |_| true).await.id, ben.ticket());
    assert_eq!(cy.remove(&id), Err(RoomError::NotHost));
    assert_eq!(ann.remove(&id), Ok(true));
    ann.rematch(Some((photo(2), size(), Level::Full))).unwrap();
    for room in [&ann, &cy, &di] {
        until(room, |state| names(state) == ["Ann", "Cy", "Di"] && state.round == 2 && state.has_photo).await;
    }
    until(&ben, |state| state.ended.is_some()).await;
    assert_eq!((ben.photo(), now(&ben).ended), (None, Some(RoomError::Removed)));
    ben.close().await;

    for link in &old_links {
        assert_eq!(Room::join(config("Bob"), link, None).await.err(), Some(RoomError::InvitationReplaced));
    }
    let new_link = invitation(&cy).await;
    assert_eq!(Room::join(config("Ben"), &new_link, Some(&ticket)).await.err(), Some(RoomError::Removed));
    let restarted = Room::rejoin(config("Ben"), ticket, None).await.unwrap();
    let state = until(&restarted, |state| state.ended.is_some()).await;
    assert_eq!((state.ended, state.has_photo), (Some(RoomError::Removed), false));
    assert_eq!(*join("Eve", &cy).await.photo().unwrap(), photo(2));
}

#[tokio::test]
async fn replacing_the_invitations_shuts_out_a_guest_who_left_and_nobody_who_stayed() {
    let [ann, ben, cy] = trio().await;
    let old_links = [invitation(&ann).await, invitation(&cy).await, invitation(&ben).await];
    ben.leave().await;
    ben.close().await;
    assert_eq!(cy.replace_invitations(), Err(RoomError::NotHost));
    assert_eq!(ann.replace_invitations(), Ok(true));
    until(&cy, |state| state.invitation.as_ref() != Some(&old_links[1])).await;
    for link in &old_links {
        let back = Room::join(config("Ben"), link, Some(&ben.ticket())).await;
        assert_eq!(back.err(), Some(RoomError::InvitationReplaced));
    }
    assert_eq!(names(&now(&ann)), ["Ann", "Cy"]);
    Room::join(config("Ben"), &invitation(&cy).await, Some(&ben.ticket())).await.unwrap();
}

#[test]
fn a_removed_player_cannot_admit_a_new_key_but_their_earlier_guests_can() {
    let [mut ann, mut ben] = players();
    let mut cy = admit(&mut ben);
    [&ben, &cy].into_iter().for_each(|guest| hear(&mut ann, guest));
    assert!(ann.remove(ben.me.id()));
    let (bens_second_key, cys_guest) = (admit(&mut ben), admit(&mut cy));
    for (player, is_listed) in [(&ben, false), (&bens_second_key, false), (&cy, true), (&cys_guest, true)] {
        hear(&mut ann, player);
        assert_eq!(ann.other(player.me.id()).is_some(), is_listed);
    }
}

#[test]
fn nobody_removes_a_player_who_came_before_them() {
    let [mut ann, ben, mut cy] = players();
    // Cy has not heard of Ben, so Cy's own ledger cannot object.
    assert!(cy.remove(ben.me.id()));
    [&ben, &cy].into_iter().for_each(|guest| hear(&mut ann, guest));
    assert_eq!(ann.remaining().count(), 3);
}
