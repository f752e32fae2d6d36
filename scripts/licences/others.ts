import { type Project, termsOf } from "./project.ts";

/** What is shipped and stands in no lock file. */
export function others(): Project[] {
  const apache = [termsOf("Apache-2.0")];
  const project = (name: string, licence: string, source: string, texts: string[]): Project => ({
    name,
    version: "",
    licence,
    source,
    texts,
  });
  return [
    project("Rust standard library", "MIT OR Apache-2.0", "https://github.com/rust-lang/rust", apache),
    project("SQLite", "Public domain", "https://sqlite.org", ["SQLite is in the public domain."]),
    // The IJG licence, which jpeg-encoder carries, asks for this sentence.
    project("Independent JPEG Group", "IJG", "https://www.ijg.org", [
      "This software is based in part on the work of the Independent JPEG Group.",
    ]),
    // Gradle adds these to the Android app.
    project("AndroidX", "Apache-2.0", "https://github.com/androidx/androidx", apache),
    project("Jackson", "Apache-2.0", "https://github.com/FasterXML/jackson", apache),
    project("Kotlin standard library", "Apache-2.0", "https://github.com/JetBrains/kotlin", apache),
    project("Material Components", "Apache-2.0", "https://github.com/material-components", apache),
  ];
}
