//! How a part of the game declares its commands.

use std::sync::Arc;

use serde_json::Value;

use crate::{BoxFuture, Core, Reply};

#[derive(Clone, Copy)]
pub struct Command {
    pub name: &'static str,
    pub run: fn(Arc<Core>, Value) -> BoxFuture<Reply<Value>>,
    #[cfg(feature = "typescript")]
    pub describe: fn(&mut crate::ground::typescript::Declarations),
}

/// Makes `COMMANDS` from lines like `give_up[player](game: GameId) -> Standing;`. Each names an async function that
/// takes the core, the current player if it asks for one, and those arguments, and returns a `Reply` of that type.
macro_rules! commands {
    ($($name:ident$([$player:ident])?($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {
        pub const COMMANDS: &[$crate::ground::command::Command] = &[$({
            for_page! { Deserialize:
                struct Arguments { $($argument: $type),* }
            }
            $crate::ground::command::Command {
                name: stringify!($name),
                run: |core, arguments| Box::pin(async move {
                    let Arguments { $($argument),* } =
                        serde_json::from_value(arguments).map_err($crate::Fault::unexpected)?;
                    $(let $player = core.player()?;)?
                    let answer: $answer = $name(&core, $($player,)? $($argument),*).await?;
                    serde_json::to_value(answer).map_err($crate::Fault::unexpected)
                }),
                #[cfg(feature = "typescript")]
                describe: |declarations| declarations.command::<Arguments, $answer>(stringify!($name)),
            }
        }),*];
    };
}

pub(crate) use commands;
