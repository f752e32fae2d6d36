// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { missingParts } from "./words";

test("missing parts are named in runs", () => {
  expect([[], [3], [1, 3, 4, 7, 8, 9, 12]].map((missing) => missingParts({ missing }))).toEqual([
    "",
    "Still to come: no. 3",
    "Still to come: no. 1, 3–4, 7–9, 12",
  ]);
});
