import type { Environment } from "./programs";

/**
 * Has clippy compile our own crates, with every warning an error. It is rustc with more lints, so one build
 * serves the lints and the tests, where `cargo clippy` would go through every dependency a second time.
 */
export const THROUGH_CLIPPY: Environment = {
  RUSTC_WORKSPACE_WRAPPER: "clippy-driver",
  CLIPPY_ARGS: "-Dwarnings",
};

export const WITHOUT_CLIPPY: Environment = { RUSTC_WORKSPACE_WRAPPER: "" };
