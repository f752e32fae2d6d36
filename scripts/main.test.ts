// The commands as a user meets them, on a machine that has only what each test gives it.

import { join } from "node:path";
import { execaSync } from "execa";
import { describe, expect, test } from "vitest";
import { emptyAndroidSdk, folderWith } from "./testing";

interface Outcome {
  status: number | undefined;
  output: string;
}

const SUCCEEDS = "#!/bin/sh\n";
/** Stands in for a program by printing how it was called. */
const ECHOES = '#!/bin/sh\necho "${0##*/} got: $*"\n';

function command(
  args: string[],
  programs: Record<string, string> = {},
  env: Record<string, string> = {},
): Outcome {
  const home = folderWith(programs);
  const { exitCode, all } = execaSync(process.execPath, ["scripts/bootstrap.js", ...args], {
    env: { PATH: home, HOME: home, ...env },
    extendEnv: false,
    reject: false,
    all: true,
  });
  return { status: exitCode, output: all };
}

describe("a missing tool is named, with how to get it", () => {
  test("Rust", () => {
    expect(command(["start"])).toEqual({
      status: 1,
      output: expect.stringMatching(/Rust: .*rustup\.rs/) as string,
    });
  });

  test("system packages, where there is no apt", () => {
    const { status, output } = command(["test"], { cargo: SUCCEEDS, cc: SUCCEEDS });
    expect(status).toBe(1);
    expect(output).toMatch(/WebKitGTK.*libwebkit2gtk-4\.1-dev/);
    expect(output).toMatch(/Xvfb.*xvfb/);
    expect(output).not.toContain("build-essential");
  });

  test("the phone targets, where neither rustup nor micromamba can fetch them", () => {
    const { status, output } = command(["check-mobile"], { cargo: SUCCEEDS, cc: SUCCEEDS });
    expect(status).toBe(1);
    expect(output).toMatch(/rustup target add .*aarch64-apple-ios.*micromamba/);
  });

  test("the Android SDK and NDK, both at once", () => {
    const { status, output } = command(["android"], { rustup: SUCCEEDS, java: SUCCEEDS });
    expect(status).toBe(1);
    expect(output).toMatch(/Android SDK.*ANDROID_HOME\n.*Android NDK.*NDK_HOME/);
    expect(output).not.toContain("Java");
  });

  test("an NDK too old for 16 KB pages", () => {
    const env = { ANDROID_HOME: emptyAndroidSdk("27.3.1") };
    const { status, output } = command(["android"], { rustup: SUCCEEDS, java: SUCCEEDS }, env);
    expect(status).toBe(1);
    expect(output).toContain("Android NDK 28 or later");
    expect(output).not.toContain("Android SDK with");
  });

  test("Xcode", () => {
    const { status, output } = command(["ios"]);
    expect(status).toBe(1);
    expect(output).toContain("Xcode");
  });
});

test("apt is asked for the absent packages only, and one that stays absent is named", () => {
  // `env` is how root runs apt, and `sudo` is how anyone else does.
  const programs = {
    cargo: SUCCEEDS,
    "pkg-config": SUCCEEDS,
    "apt-get": SUCCEEDS,
    env: ECHOES,
    sudo: ECHOES,
  };
  const { status, output } = command(["start"], programs, { DISPLAY: ":0" });
  expect(output).toContain("Installing system packages: build-essential\n");
  expect(output).toMatch(/got: .*apt-get .*install .* build-essential\n/);
  expect(output).toMatch(/Missing:\n {2}cc/);
  expect(status).toBe(1);
});

test("with no display, npm start says so and turns to the browser version", () => {
  const programs = {
    cargo: `${ECHOES}exit 1\n`,
    rustup: SUCCEEDS,
    cc: SUCCEEDS,
    clang: SUCCEEDS,
    "llvm-ar": SUCCEEDS,
  };
  const { output } = command(["start"], programs);
  expect(output).toMatch(/There is no display.*cargo got: .*--example tables/s);
  expect(output).not.toContain("WebKitGTK");
});

test("the site is not written over other files", () => {
  const INIT_CWD = folderWith({ "letters/assets/one.txt": "" });
  expect(command(["web", "build", "letters"], {}, { INIT_CWD })).toEqual({
    status: 1,
    output: expect.stringContaining("letters holds other files") as string,
  });
});

test("a failing step stops the command with a failing status", () => {
  const { status, output } = command(["bench", "solver", "room"], {
    cc: SUCCEEDS,
    cargo: "#!/bin/sh\nexit 3\n",
  });
  expect(status).toBe(1);
  expect(output).toMatch(/Failed \(status 3\): cargo bench .*photoslide-solver/);
  expect(output).not.toContain("photoslide-room");
});

describe("npm test", () => {
  const TOOLS =
    "cc pkg-config clang llvm-ar chromium WebKitWebDriver Xvfb xdotool sqlite3 firefox openssl rustup vite cargo".split(
      " ",
    );
  const machine = { ...Object.fromEntries(TOOLS.map((tool) => [tool, SUCCEEDS])), "fc-list": ECHOES };

  test("hands a filter to the part's runner", () => {
    const { status, output } = command(["test", "unit", "drag", "-t", "flick"], {
      ...machine,
      vitest: ECHOES,
    });
    expect(output).toContain("vitest got: run drag -t flick\n");
    expect(status).toBe(0);
  });

  test("runs the Rust tests from clippy's build, and without clippy when they run alone", () => {
    const cargo = '#!/bin/sh\necho "$1 through [$RUSTC_WORKSPACE_WRAPPER]"\n';
    expect(command(["test", "clippy", "rust"], { ...machine, cargo }).output).toMatch(
      /build through \[clippy-driver\].*test through \[clippy-driver\]/s,
    );
    expect(command(["test", "rust"], { ...machine, cargo }).output).toContain("test through []");
  });

  test("ends with the time of each step, up to the one that failed", () => {
    const { status, output } = command(["test", "unit", "rust"], {
      ...machine,
      vitest: "#!/bin/sh\nexit 1\n",
    });
    expect(output.replace(/ +\d+:\d\d +/g, "")).toContain(
      "Time of each step\ninstall\npage\nunit tests (failed)\ntotal\n",
    );
    expect(status).toBe(1);
  });
});

test("a benchmark's folder is found from where the user stands", () => {
  const INIT_CWD = folderWith({ "boards/one.txt": "" });
  const programs = { cc: SUCCEEDS, cargo: ECHOES };
  const found = command(["bench", "solver", "--boards", "boards"], programs, { INIT_CWD });
  expect(found.output).toContain(
    `got: bench --locked --package photoslide-solver -- ${join(INIT_CWD, "boards")}`,
  );
  expect(found.status).toBe(0);
  const absent = command(["bench", "solver", "--boards", "other"], programs, { INIT_CWD });
  expect(absent).toEqual({ status: 1, output: "\nThere is no folder other." });
});

test.each([
  [["bench", "slover"], "Choose from: solver, photo, room, ui, launch"],
  [["test", "rust", "clipy"], "Choose from: lint, unit, clippy, rust, end-to-end"],
  [["bench", "--board", "x"], "Usage: npm run bench"],
  [["web", "build"], "Usage: npm run web"],
  [["screenshots"], "Usage: npm run screenshots"],
])("%j is answered with what to type", (args, advice) => {
  const { status, output } = command(args);
  expect(status).toBe(1);
  expect(output).toContain(advice);
});
