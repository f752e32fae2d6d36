//! Makes the site's files from the linked module: `photoslide-bind MODULE.wasm FOLDER [FILE]...`.
//!
//! It splits off the bundles, writes the JavaScript bindings, and packs each `.wasm` and each `FILE` as `.xz`. That is a
//! quarter smaller than the gzip which is all that some hosts give. This stands in for wasm-bindgen's own command,
//! which must have exactly the version of the library in the module. Here the lock file sees to that.

mod compact;

use std::{
    collections::BTreeMap,
    env,
    error::Error,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
};

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;
use wasm_split_cli_support::{Options, transform};

const BUNDLES: &str = "./bundles.js";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder, others @ ..] = arguments.as_slice() else {
        return Err("usage: photoslide-bind MODULE.wasm FOLDER [FILE]...".into());
    };
    let (module, unbound, first) = (fs::read(module)?, folder.join("unbound.wasm"), folder.join("play.wasm"));
    let mut options = Options::new(&module);
    (options.output_dir, options.main_out_path, options.link_name) = (folder, &unbound, BUNDLES);
    let split = transform(options)?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&unbound).out_name("core").web(true)?.keep_lld_exports(true);
    bindgen.omit_default_module_path(true);
    bindgen.typescript(false).generate(folder)?;
    fs::rename(folder.join("core_bg.wasm"), &first)?;
    write_bundles(folder, &split.prefetch_map.into_iter().collect())?;
    let modules = [split.split_modules, vec![first]].concat();
    for file in &modules {
        fs::write(file, compact::compact(&fs::read(file)?)?)?;
    }
    thread::scope(|scope| {
        let files = modules.iter().chain(others);
        let packing: Vec<_> = files.map(|file| scope.spawn(|| pack(file))).collect();
        packing.into_iter().try_for_each(|packing| Ok(packing.join().map_err(|_| "packing panicked")??))
    })
}

/// Lists each bundle's files, and passes the module's requests for them on to its worker.
fn write_bundles(folder: &Path, bundles: &BTreeMap<String, Vec<String>>) -> io::Result<()> {
    let mut script = File::create(folder.join(BUNDLES))?;
    writeln!(script, "export const FILES = {{ \"play\": [\"play\"], ...{bundles:?} }};")?;
    for name in bundles.keys() {
        let load = format!("(...callback) => photoslideHost.loadBundle({name:?}, ...callback)");
        writeln!(script, "export const __wasm_split_load_{name} = {load};")?;
    }
    Ok(())
}

fn pack(file: &Path) -> io::Result<()> {
    let bytes = fs::read(file)?;
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    // Unpacking takes this much memory.
    options.lzma_options.dict_size = (bytes.len() as u32).max(4096).next_power_of_two();
    // WebAssembly's instructions are not aligned.
    options.lzma_options.pb = 0;
    let mut packed = XzWriter::new(Vec::new(), options)?;
    packed.write_all(&bytes)?;
    fs::write(file.with_extension("xz"), packed.finish()?)
}
