import { cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { renderANSI } from "uqr";
import { userPath } from "../arguments";
import { Failure } from "../failure";
import { requireRust } from "../setup/rust";
import { buildSite, installWebTools, serve, SITE } from "../site";

const USAGE = "Usage: npm run web [-- --host]\n       npm run web -- build DIR";
/** A browser keeps saves by address, so the port stays the same from run to run. */
const PORT = 4815;

/** `npm run web`: see {@link USAGE}. */
export async function web(args: string[]): Promise<void> {
  const [first, folder] = args;
  const isExport = first === "build" && folder !== undefined && args.length === 2;
  const isForPhones = first === "--host" && args.length === 1;
  if (!isExport && !isForPhones && args.length > 0) throw new Failure(USAGE);
  if (isExport) requireReplaceable(folder);

  requireRust();
  installWebTools();
  buildSite();
  if (isExport) exportSite(userPath(folder));
  else await serveSite(isForPhones);
}

/** Checked now, rather than after minutes of compiling. */
function requireReplaceable(folder: string): void {
  const path = userPath(folder);
  if (!existsSync(path)) return;
  if (!statSync(path).isDirectory()) throw new Failure(`${folder} is a file. Name a folder.`);
  const isEarlierBuild = ["service-worker.js", "check.js"].every((name) => existsSync(join(path, name)));
  const isEmpty = readdirSync(path).every((name) => name.startsWith("."));
  if (!isEarlierBuild && !isEmpty) {
    throw new Failure(`${folder} holds other files. Name a new or empty folder, or an earlier build.`);
  }
}

function exportSite(folder: string): void {
  if (folder !== join(process.cwd(), SITE)) {
    rmSync(join(folder, "assets"), { recursive: true, force: true });
    cpSync(SITE, folder, { recursive: true });
  }
  console.log(`\nThe site is in ${folder}`);
}

async function serveSite(isForPhones: boolean): Promise<void> {
  const host = isForPhones ? "0.0.0.0" : "127.0.0.1";
  const server = await serve(SITE, host, PORT).catch(() => {
    console.log(`\nPort ${PORT} is taken. Games that were saved at that address will not show at this one.`);
    return serve(SITE, host, 0);
  });
  const { port } = server.address() as AddressInfo;
  console.log(`\nPhotoslide is at http://127.0.0.1:${port}/ until you press Ctrl+C.`);
  if (isForPhones) showToPhones(port);
}

function showToPhones(port: number): void {
  const addresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
  if (addresses.length === 0) return console.log("This computer is on no network that a phone could share.");
  for (const address of addresses) console.log(`\n${renderANSI(address, { border: 2 })}\n${address}`);
  console.log("\nScan a code with a phone on the same network. Over plain http a browser keeps no saves.");
}
