//! Filling a new database with what is sound of a damaged one. Each record goes to the table whose columns it
//! fits, and is then migrated and sifted as a backup's would be.

mod pages;

use std::collections::HashSet;

pub use pages::Remains;
use pages::{Image, Record};
use rusqlite::{
    Connection, Transaction, params_from_iter,
    types::{Type, Value},
};

use crate::{
    Result, StoreError,
    columns::Queries,
    rows::TABLES,
    schema::{self, LATEST},
    sifting::{sift, sift_table},
};

/// What mending a database cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub games_kept: u32,
    /// Those of which a trace was found.
    pub games_lost: u32,
    /// Part of the file is gone, so there may be more of which none was.
    pub is_cut_off: bool,
}

/// Whoever has lost only their own row keeps all that is theirs, with no name, and so does a set. One row alone
/// that names either is itself what was damaged.
const MENDS: &str = "
    INSERT OR IGNORE INTO players SELECT player, '', 0, 0, 0, 0
    FROM (SELECT player FROM games UNION ALL SELECT player FROM wins) WHERE player NOT NULL GROUP BY 1 HAVING count(*) > 1;
    INSERT OR IGNORE INTO sets SELECT of_set, '', 0, 0, 0, min(changed_at), NULL, '', NULL, NULL
    FROM members GROUP BY 1 HAVING count(*) > 1;
    UPDATE games SET kept = 1 WHERE status != 'playing' OR played > 0 AND round IS NULL;";
const MENDS_OF_OLD_PLAYERS: &str = "INSERT OR IGNORE INTO players (id) SELECT player FROM games WHERE player != 0 GROUP BY 1 HAVING count(*) > 1";
/// A picture that was sent and has lost its games is taken in as a file, and a set of gifts that has lost its row is
/// that of a recipient who has them in no other. It comes after the sifting, since an index's entries look like gifts.
const LOOSE_GIFTS: &str = "
    DELETE FROM gifts WHERE (picture, player) NOT IN (
        SELECT picture, player FROM puzzles JOIN games ON puzzle = puzzles.id WHERE player NOT NULL
    );
    DELETE FROM pictures WHERE id GLOB 's*' AND id NOT IN (SELECT picture FROM gifts);
    UPDATE sets SET player = found.player, sender = found.sender FROM (
        SELECT of_set, player, sender FROM members JOIN gifts USING (picture) JOIN puzzles USING (picture)
        WHERE (picture, player) NOT IN (SELECT picture, player FROM members JOIN sets ON id = of_set WHERE player NOT NULL)
    ) AS found WHERE id = of_set AND sets.player IS NULL;";

/// `database` must be empty, with foreign keys off. It is left at the latest schema.
pub fn fill(database: &mut Transaction, remains: Remains) -> Result<Loss> {
    let (image, mut traces) = (Image::of(remains), HashSet::new());
    let attempt = database.savepoint()?;
    match copy(&attempt, &image, &mut traces) {
        Ok(()) => attempt.commit()?,
        Err(StoreError::Full) => return Err(StoreError::Full),
        // A migration can fail on nonsense, and the game must open all the same.
        Err(_) => {
            attempt.finish().map_err(StoreError::from).and_then(|()| schema::upgrade(database, LATEST))?
        }
    }
    let games_kept: u32 = database.first("SELECT count(*) FROM games", [])?.unwrap_or_default();
    let games_lost = (traces.len() as u32).saturating_sub(games_kept);
    Ok(Loss { games_kept, games_lost, is_cut_off: image.is_cut_off() })
}

/// `traces` gets an entry for each game that there is any sign of.
fn copy(database: &Connection, image: &Image, traces: &mut HashSet<i64>) -> Result<()> {
    let version = version_of(image)?;
    schema::upgrade(database, version)?;
    let (shapes, mut broken_games) = (Shape::all_in(database)?, 0);
    for cells in image.pages() {
        let (count, mut games) = (cells.len(), 0);
        for record in cells.into_iter().flatten() {
            let Some(shape) = Shape::fitting(&shapes, &record) else { continue };
            games += usize::from(shape.table == "games");
            traces.extend(match (shape.table.as_str(), &record.values[..]) {
                ("games" | "logs", _) => record.row_id,
                ("slides", &[Value::Integer(game), Value::Integer(0), ..]) => Some(game),
                _ => None,
            });
            shape.insert(database, record)?;
        }
        broken_games += if games > 0 { count - games } else { 0 };
    }
    let found: u32 = database.first("SELECT count(*) FROM games", [])?.unwrap_or_default();
    // A game with no slides leaves no trace but its own broken row.
    let unnamed = (found as usize + broken_games).saturating_sub(traces.len());
    traces.extend((1..).map(|number| -number).take(unnamed));
    if (3..5).contains(&version) {
        database.execute_batch(MENDS_OF_OLD_PLAYERS)?;
    }
    schema::upgrade(database, LATEST)?;
    for table in TABLES.iter().filter(|table| ["players", "sets"].contains(&table.name)) {
        sift_table(database, table)?;
    }
    database.execute_batch(MENDS)?;
    sift(database)?;
    Ok(database.execute_batch(LOOSE_GIFTS)?)
}

/// The version with the most of its statements still in the file, or the latest if none are.
fn version_of(image: &Image) -> Result<u32> {
    let statements: HashSet<_> = (image.pages().flatten().flatten())
        .filter_map(|record| match <[Value; 5]>::try_from(record.values) {
            Ok([.., Value::Text(statement)]) => Some(statement),
            _ => None,
        })
        .collect();
    let mut best = (0, 0, LATEST);
    for version in 1..=LATEST {
        let own = schema::statements(&schema::blank(version)?)?;
        let found = own.iter().filter(|statement| statements.contains(*statement)).count();
        best = best.max((found, found * 100 / own.len(), if found == 0 { LATEST } else { version }));
    }
    Ok(best.2)
}

/// What a table's records look like.
struct Shape {
    table: String,
    has_row_ids: bool,
    columns: Vec<Column>,
}

struct Column {
    name: String,
    kind: Type,
    is_required: bool,
    has_default: bool,
    /// It stands for the row id, and is null in the record.
    is_row_id: bool,
}

impl Shape {
    fn all_in(database: &Connection) -> Result<Vec<Self>> {
        let mut shapes = Vec::new();
        for table in database.list::<String>(
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite*'",
            [],
        )? {
            let has_row_ids =
                database.exists("SELECT 1 FROM pragma_table_list WHERE name = ? AND NOT wr", [&table])?;
            let mut query = database.prepare(
                r#"SELECT name, type, "notnull", dflt_value NOT NULL, pk FROM pragma_table_info(?)"#,
            )?;
            let columns = query.query_map([&table], |row| {
                let kind = match row.get_ref(1)?.as_str()? {
                    "INTEGER" => Type::Integer,
                    "TEXT" => Type::Text,
                    _ => Type::Blob,
                };
                let is_row_id = has_row_ids && row.get(4)? && kind == Type::Integer;
                Ok(Column {
                    name: row.get(0)?,
                    kind,
                    is_required: row.get(2)?,
                    has_default: row.get(3)?,
                    is_row_id,
                })
            })?;
            shapes.push(Self { columns: columns.collect::<rusqlite::Result<_>>()?, table, has_row_ids });
        }
        Ok(shapes)
    }

    /// A record lacks the columns that were added to its table after it was written, so a full fit comes first.
    fn fitting<'a>(shapes: &'a [Self], record: &Record) -> Option<&'a Self> {
        shapes.iter().filter(|shape| shape.fits(record)).min_by_key(|shape| shape.columns.len())
    }

    fn fits(&self, Record { row_id, values }: &Record) -> bool {
        let Some((present, absent)) = self.columns.split_at_checked(values.len()) else { return false };
        let holds = |(column, value): (&Column, &Value)| match value {
            Value::Null => column.is_row_id || !column.is_required,
            value => !column.is_row_id && value.data_type() == column.kind,
        };
        self.has_row_ids == row_id.is_some()
            && !values.is_empty()
            && present.iter().zip(values).all(holds)
            && absent.iter().all(|column| column.has_default || !column.is_required)
    }

    fn insert(&self, database: &Connection, Record { row_id, mut values }: Record) -> Result<()> {
        if self.columns[0].is_row_id {
            values[0] = row_id.into();
        }
        let names: Vec<_> = self.columns[..values.len()].iter().map(|column| column.name.as_str()).collect();
        let marks = vec!["?"; values.len()].join(", ");
        let statement =
            format!("INSERT OR IGNORE INTO {} ({}) VALUES ({marks})", self.table, names.join(", "));
        database.run(&statement, params_from_iter(values)).map(drop)
    }
}
