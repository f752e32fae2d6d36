//! Writes a module again so that it packs well: with the shortest numbers, no names, and its functions in the order of
//! the names that they had, which puts the like of each other side by side.

use std::{collections::HashMap, convert::Infallible};

use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser, Payload,
    TypeRef,
};

pub fn compact(module: &[u8]) -> Result<Vec<u8>, Error> {
    let (mut imported, mut defined, mut names) = (0, 0, HashMap::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(section) => {
                imported = section
                    .into_imports()
                    .flatten()
                    .filter(|import| matches!(import.ty, TypeRef::Func(_)))
                    .count() as u32;
            }
            Payload::FunctionSection(section) => defined = section.count(),
            Payload::CustomSection(section) => {
                let KnownCustom::Name(lists) = section.as_known() else { continue };
                for list in lists {
                    if let Name::Function(list) = list? {
                        names.extend(list.into_iter().flatten().map(|naming| (naming.index, naming.name)));
                    }
                }
            }
            _ => {}
        }
    }
    let mut order: Vec<u32> = (imported..imported + defined).collect();
    order.sort_by_key(|function| names.get(function));
    let mut compacted = Module::new();
    Reordering(order.into_iter().zip(imported..).collect(), imported).parse_core_module(
        &mut compacted,
        Parser::new(0),
        module,
    )?;
    Ok(compacted.finish())
}

/// The new number of each function that the module defines, and how many it imports.
struct Reordering(HashMap<u32, u32>, u32);

impl Reordering {
    fn reorder<T>(&self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut numbered: Vec<_> = (self.1..).zip(items).collect();
        numbered.sort_by_key(|(function, _)| self.0[function]);
        numbered.into_iter().map(|(_, item)| item).collect()
    }
}

impl Reencode for Reordering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(self.0.get(&function).copied().unwrap_or(function))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        for signature in self.reorder(section) {
            functions.function(signature?);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        self.reorder(section).into_iter().try_for_each(|body| self.parse_function_body(code, body?))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Result<(), Error> {
        Ok(())
    }
}
