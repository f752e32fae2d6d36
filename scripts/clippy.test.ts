import { execaSync } from "execa";
import { expect, test } from "vitest";
import { THROUGH_CLIPPY, WITHOUT_CLIPPY } from "./clippy";
import type { Environment } from "./programs";
import { folderWith } from "./testing";

// CLIPPY_ARGS is how `cargo clippy` talks to its driver. If that ever changes, no lint would fail a build.
test("a build through clippy fails on a lint that rustc lacks, even in a test", () => {
  const cwd = folderWith({
    "Cargo.toml": '[package]\nname = "sample"\nedition = "2024"\n',
    "src/lib.rs": "#[test]\nfn sample() { let _ = 1_u8.clone(); }\n",
  });
  const build = (env: Environment) =>
    execaSync("cargo", ["build", "--offline", "--all-targets"], { cwd, env, reject: false });

  expect(build({ ...THROUGH_CLIPPY, ...WITHOUT_CLIPPY }).exitCode).toBe(0);
  const linted = build(THROUGH_CLIPPY);
  expect(linted.stderr).toContain("clippy::clone-on-copy");
  expect(linted.exitCode).toBe(101);
});
