//! Writes the module's JavaScript bindings: `photoslide-bind MODULE.wasm FOLDER`.
//!
//! This stands in for wasm-bindgen's own command, which must have exactly the version of the library in
//! the module. Here the lock file sees to that, and far less is compiled.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: photoslide-bind MODULE.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("core").web(true)?;
    bindgen.omit_default_module_path(true).remove_name_section(true).remove_producers_section(true);
    Ok(bindgen.typescript(false).generate(folder)?)
}
