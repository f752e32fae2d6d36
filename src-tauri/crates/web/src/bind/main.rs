//! Makes the site's files from the linked module: `photoslide-bind MODULE.wasm FOLDER [FILE]...`.
//!
//! It splits off the bundles, writes the JavaScript bindings, and packs them and each `FILE` as `.xz`. That is a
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
const FIRST: &str = "play";
/// Code that bundles share is in modules of its own. One of up to this many bytes is packed with each of them, which
/// costs less than a request.
const LARGEST_REPEATED: usize = 30_000;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [module, folder, others @ ..] = arguments.as_slice() else {
        return Err("usage: photoslide-bind MODULE.wasm FOLDER [FILE]...".into());
    };
    let (module, unbound) = (fs::read(module)?, folder.join("unbound.wasm"));
    let mut options = Options::new(&module);
    (options.output_dir, options.main_out_path, options.link_name) = (folder, &unbound, BUNDLES);
    let split = transform(options)?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(&unbound).out_name("core").web(true)?.keep_lld_exports(true);
    bindgen.omit_default_module_path(true);
    bindgen.typescript(false).generate(folder)?;
    fs::rename(folder.join("core_bg.wasm"), folder.join(FIRST).with_extension("wasm"))?;
    let mut bundles: BTreeMap<_, _> = split.prefetch_map.into_iter().collect();
    bundles.insert(FIRST.into(), vec![FIRST.into()]);
    let mut packs = write_bundles(folder, &bundles)?;
    for file in others {
        packs.insert(file.file_name().ok_or("a file has no name")?.display().to_string(), fs::read(file)?);
    }
    thread::scope(|scope| {
        let packing: Vec<_> =
            packs.iter().map(|(name, bytes)| scope.spawn(move || pack(bytes, &folder.join(name)))).collect();
        packing.into_iter().try_for_each(|packing| Ok(packing.join().map_err(|_| "packing panicked")??))
    })
}

/// Sorts each bundle's modules into packs, which it returns by name. The script that it writes says what is where, and
/// passes Rust's requests for a bundle on to its worker.
fn write_bundles(
    folder: &Path,
    bundles: &BTreeMap<String, Vec<String>>,
) -> Outcome<BTreeMap<String, Vec<u8>>> {
    let (mut script, mut packs) = (File::create(folder.join(BUNDLES))?, BTreeMap::<String, Vec<u8>>::new());
    writeln!(script, "export const BUNDLES = {{")?;
    for (bundle, names) in bundles {
        writeln!(script, "  {bundle}: [")?;
        for name in names {
            let module = compact::compact(&fs::read(folder.join(name).with_extension("wasm"))?)?;
            let is_apart = name.starts_with("chunk") && module.len() > LARGEST_REPEATED;
            let pack = if is_apart { name } else { bundle };
            let bytes = packs.entry(pack.clone()).or_default();
            if is_apart {
                bytes.clear();
            }
            writeln!(script, "    [{name:?}, {pack:?}, {}, {}],", bytes.len(), bytes.len() + module.len())?;
            bytes.extend(module);
        }
        writeln!(script, "  ],")?;
    }
    writeln!(script, "}};")?;
    for name in bundles.keys() {
        let load = format!("(...callback) => photoslideHost.loadBundle({name:?}, ...callback)");
        writeln!(script, "export const __wasm_split_load_{name} = {load};")?;
    }
    Ok(packs)
}

fn pack(bytes: &[u8], file: &Path) -> io::Result<()> {
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    // Unpacking takes this much memory.
    options.lzma_options.dict_size = (bytes.len() as u32).max(4096).next_power_of_two();
    // WebAssembly's instructions are not aligned.
    options.lzma_options.pb = 0;
    let mut packed = XzWriter::new(Vec::new(), options)?;
    packed.write_all(bytes)?;
    fs::write(file.with_extension("xz"), packed.finish()?)
}
