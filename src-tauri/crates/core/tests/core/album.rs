//! Which picture comes next.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{App, field, photo, setup, to_and_fro};

#[test]
fn no_daily_picture_comes_twice_in_a_week_and_each_is_a_surprise() {
    let app = App::new();
    let own = app.pick(photo(0)).unwrap();
    let days = app.call("calendar", json!({ "month": "2027-02" }));
    assert!(field(&days, "picture").iter().all(Value::is_null));
    let open = |day: u32| {
        let game = app.open(&app.call("start_daily", json!({ "date": format!("2027-02-{day:02}") })));
        app.leave();
        game["picture"].to_string()
    };
    let pictures: Vec<_> = (1..=9).map(open).collect();
    assert_eq!((&pictures[0], &pictures[7]), (&own.to_string(), &own.to_string()));
    assert!(pictures.windows(7).all(|week| week.iter().collect::<HashSet<_>>().len() == 7));
    assert_eq!(open(3), pictures[2]);
}

#[test]
fn play_takes_the_unsolved_photos_first_and_then_the_built_in_pictures() {
    let app = App::new();
    app.add_all([photo(0), photo(200)]);
    let mut played = Vec::new();
    for _ in 0..3 {
        let featured = app.call("home", json!({}))["next"]["picture"].take();
        let game =
            app.call("start_game", json!({ "setup": setup(featured.clone(), 3, "full"), "chosen": false }));
        app.tap(&game, to_and_fro(&game).take(1));
        played.push(featured);
    }
    assert_eq!(played, [app.album(), vec![json!("harbour")]].concat());
    assert_eq!(app.call("next_picture", json!({ "after": "balloons" })), "reef");
}
