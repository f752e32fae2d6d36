//! How a part of the game declares its commands.

use std::sync::Arc;

use serde_json::Value;

use crate::{BoxFuture, Core, Reply};

pub struct Command {
    pub name: &'static str,
    pub run: fn(Arc<Core>, Value) -> BoxFuture<Reply<Value>>,
    #[cfg(feature = "typescript")]
    pub describe: fn(&mut crate::typescript::Declarations),
}

/// Makes `COMMANDS` from lines like `give_up(game: GameId) -> Standing;`. Each names an async function that
/// takes the core and those arguments, and returns a `Reply` of that type.
macro_rules! commands {
    ($($name:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {
        pub const COMMANDS: &[$crate::command::Command] = &[$({
            for_page! { Deserialize:
                struct Arguments { $($argument: $type),* }
            }
            $crate::command::Command {
                name: stringify!($name),
                run: |core, arguments| Box::pin(async move {
                    let Arguments { $($argument),* } =
                        serde_json::from_value(arguments).map_err($crate::Fault::unexpected)?;
                    let answer: $answer = $name(&core, $($argument),*).await?;
                    serde_json::to_value(answer).map_err($crate::Fault::unexpected)
                }),
                #[cfg(feature = "typescript")]
                describe: |declarations| declarations.command::<Arguments, $answer>(stringify!($name)),
            }
        }),*];
    };
}

pub(crate) use commands;
