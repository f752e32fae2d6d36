// Renders the icons and the built-in pictures. Arguments, if any, name the ones to render.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { aurora } from "./aurora";
import { balloons } from "./balloons";
import { cat } from "./cat";
import { desert } from "./desert";
import { dinosaur } from "./dinosaur";
import { harbour } from "./harbour";
import { iconFiles, maskable, preview } from "./icon";
import { picnic } from "./picnic";
import { pond } from "./pond";
import { reef } from "./reef";
import { rocket } from "./rocket";
import { toucan } from "./toucan";
import { train } from "./train";

const ART = fileURLToPath(new URL(".", import.meta.url));
const APP = join(ART, "..", "src-tauri");
const KEPT_ICONS = "32x32.png 128x128.png 128x128@2x.png icon.png icon.icns icon.ico android ios".split(" ");

function run(program: string, args: string[], input?: string | Buffer): Buffer {
  return execFileSync(program, args, { cwd: ART, input, maxBuffer: 1 << 28, stdio: "pipe" });
}

function renderIcons(): void {
  for (const [path, svg] of Object.entries(iconFiles)) writeFileSync(join(ART, path), svg);
  const scratch = mkdtempSync(join(tmpdir(), "photoslide-icons-"));
  try {
    run("npx", ["tauri", "icon", join(ART, "icon/manifest.json"), "--output", scratch]);
    // iOS rounds the corners itself, and the App Store refuses an icon with an alpha channel.
    const square = run("rsvg-convert", ["icon/square.svg"]);
    for (const name of readdirSync(join(scratch, "ios"))) {
      const path = join(scratch, "ios", name);
      const size = run("identify", ["-format", "%wx%h", path]).toString();
      run("convert", ["png:-", "-alpha", "off", "-resize", size, "-strip", `PNG24:${path}`], square);
    }
    for (const name of KEPT_ICONS) cpSync(join(scratch, name), join(APP, "icons", name), { recursive: true });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function renderSite(): void {
  const site = join(ART, "../ui/web/public");
  const icon = run("rsvg-convert", ["--width", "512"], maskable);
  run("convert", ["png:-", "-strip", `PNG24:${join(site, "icon-maskable.png")}`], icon);
  const jpeg = "-strip -sampling-factor 4:4:4 -quality 88".split(" ");
  run("convert", ["png:-", ...jpeg, join(site, "preview.jpg")], run("rsvg-convert", [], preview));
}

function renderPicture(name: string, svg: string): void {
  // Drawing at twice the size hides the hairlines between shapes that meet edge to edge.
  const png = run("rsvg-convert", ["--width", "3072", "--background-color", "white"], svg);
  const jpeg = "-resize 1536x1536 -strip -interlace none -sampling-factor 4:4:4".split(" ");
  jpeg.push("-quality", "86");
  run("convert", ["png:-", ...jpeg, join(APP, "pictures", `${name}.jpg`)], png);
  // The browser version's copies, which are part of its first download.
  for (const [folder, side] of Object.entries({ pictures: 864, thumbnails: 256 })) {
    const lighter = `-resize ${side} -strip -sampling-factor 4:2:0 -quality 58`.split(" ");
    run("convert", [
      join(APP, "pictures", `${name}.jpg`),
      ...lighter,
      join(ART, "../ui/web", folder, `${name}.jpg`),
    ]);
  }
}

const jobs = new Map([
  ["icons", renderIcons],
  ["site", renderSite],
]);
const PICTURES = {
  harbour,
  balloons,
  reef,
  cat,
  rocket,
  train,
  dinosaur,
  toucan,
  picnic,
  aurora,
  pond,
  desert,
};
for (const [name, draw] of Object.entries(PICTURES)) {
  jobs.set(name, () => renderPicture(name, draw()));
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : jobs.keys()) {
  const job = jobs.get(name);
  if (!job) throw new Error(`Nothing is called "${name}". Choose from: ${[...jobs.keys()].join(", ")}.`);
  job();
}
