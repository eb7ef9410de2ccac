// The page's own types. Those that the server sends are generated into types.d.ts.

type Child = import("./dom.js").Tag | string | number | false | null | undefined | Child[];
type Point = [x: number, y: number];

/** A piece of a message, as `src/base/words/page.rs` makes it. */
type Part =
  string | { arg: string } | { arg: string; variants: Record<string, Part[]>; default: string };
type Argument = string | number | (string | number)[];

type LudoPicture = Extract<Picture, { game: "ludo" }>;
type HogPicture = Extract<Picture, { game: "hog" }>;

/** The beat that is being acted out, for `ms`. A new `id` starts its animation afresh. */
type Act = Beat & { id: number; ms: number; before: Picture | null };

/** The screens and remarks that only the site has. */
type SiteParts = Record<"join" | "tiles" | "welcome" | "advice" | "trust", () => Child> & {
  hasRelay: () => boolean;
};

// The site's build fills these in.
declare const WORKER_URL: string;
declare const HAS_RELAY: boolean;
