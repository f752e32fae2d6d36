// The app icon: a landscape cut into tiles, one of them on its way into the gap.
const CORAL = "#d9482b";
const TILE = 220;
const PITCH = 242;
const SIDE = 2 * PITCH + TILE;
const SLIDE = 84;

const SUN = `<circle cx="${SIDE - TILE / 2}" cy="${TILE / 2}" r="76"/>`;
const PEAK = "M-40 520 318 130Q352 94 386 130L744 520V744H-40Z";

const LANDSCAPE = `<path fill="#f7f3ee" d="M0 0H704V704H0Z"/>
<path fill="#a9d8cf" d="M0 330 76 276Q96 262 116 276L300 420H480L590 322Q610 304 630 322L704 390V704H0Z"/>
<g fill="#f9ae1f">${SUN}</g>
<path fill="#3aa39b" d="${PEAK}"/>
<path fill="#1f7f83" d="M352 112Q369 112 386 130L744 520V744H520L318 350Z"/>
<path fill="#124b57" d="M0 540Q170 470 350 560T704 600V704H0Z"/>`;

/** The same scene as a mask: white is kept, and a black line parts the mountain from the sky. */
const STENCIL = `<path fill="#fff" d="M0 0H704V704H0Z"/>${SUN}
<path fill="#fff" stroke="#000" stroke-width="30" stroke-linejoin="round" d="${PEAK}"/>`;

/** Eight tiles of `scene`, centred on the canvas. */
function board(scene: string, scale: number): string {
  const tiles = Array.from({ length: 8 }, (_, i) => {
    const [x, y] = [(i % 3) * PITCH, Math.floor(i / 3) * PITCH];
    const slide = i === 7 ? ` transform="translate(${SLIDE})"` : "";
    return `<clipPath id="tile${i}"><rect x="${x}" y="${y}" width="${TILE}" height="${TILE}" rx="44"/></clipPath>
<use href="#scene" clip-path="url(#tile${i})"${slide}/>`;
  });
  return `<defs><g id="scene">${scene}</g></defs>
<g transform="translate(512 512) scale(${scale}) translate(${-SIDE / 2} ${-SIDE / 2})">
${tiles.join("\n")}
</g>`;
}

const file = (body: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="1024" height="1024" viewBox="0 0 1024 1024">\n${body}\n</svg>\n`;

const GROUND = `<rect width="1024" height="1024" fill="${CORAL}"/>`;
/** Keeps the board inside the 66 dp circle that no Android launcher masks. */
const ADAPTIVE = 0.65;

/** The icon's SVG files, by their path under art/. */
export const iconFiles: Record<string, string> = {
  "icon.svg": file(
    `<rect x="32" y="32" width="960" height="960" rx="200" fill="${CORAL}"/>\n${board(LANDSCAPE, 1)}`,
  ),
  "icon/square.svg": file(`${GROUND}\n${board(LANDSCAPE, 1.04)}`),
  "icon/background.svg": file(GROUND),
  "icon/foreground.svg": file(board(LANDSCAPE, ADAPTIVE)),
  "icon/monochrome.svg": file(
    `<mask id="tiles">${board(STENCIL, ADAPTIVE)}</mask>\n<rect width="1024" height="1024" mask="url(#tiles)"/>`,
  ),
};

/** The installed site's icon. A launcher may mask all but a circle of 80% of the side. */
export const maskable = file(`${GROUND}\n${board(LANDSCAPE, 0.82)}`);

/** What a chat shows for a link. It has no words, and a square from its middle holds the whole board. */
export const preview = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630" viewBox="-463 0 1950 1024">
<rect x="-480" y="-8" width="2000" height="1040" fill="${CORAL}"/>
${board(LANDSCAPE, 1.15)}
</svg>`;
