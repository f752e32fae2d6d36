// Tells a browser that it is too old. It runs before the page's script, which such a browser may not even
// parse, so it keeps to the JavaScript of 2009.

(function () {
  // A module with one function, which makes a 128-bit vector.
  var SIMD = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
  ];
  // Before this, files were read and written with promises, which SQLite cannot wait for.
  var OLDEST_CHROME = 108;
  var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
  var isFit =
    typeof WebAssembly === "object" &&
    WebAssembly.validate(new Uint8Array(SIMD)) &&
    typeof DecompressionStream === "function" &&
    !(chrome && Number(chrome[1]) < OLDEST_CHROME);

  var loading = document.getElementById("loading");
  var tooOld = document.getElementById("too-old");
  if (isFit || !loading || !tooOld) return;
  document.body.removeChild(loading);
  tooOld.removeAttribute("hidden");
})();
