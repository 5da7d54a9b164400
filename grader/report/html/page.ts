import { createHash } from "node:crypto";
import { html, type Markup } from "./markup.js";

/** A style sheet or script of our own, and the hash by which the page's policy lets it, and nothing else, run. */
export interface Asset {
  text: string;
  hash: string;
}

export function asset(source: string): Asset {
  // A browser hashes the text after it has normalised the line ends.
  const text = source.replace(/\r\n?/g, "\n");
  return { text, hash: `'sha256-${createHash("sha256").update(text).digest("base64")}'` };
}

/** A whole document that loads nothing and can send nothing. `allowed` has the directives of its policy that differ. */
export function renderPage(
  title: string,
  body: Markup,
  styles: Asset,
  script?: Asset,
  allowed: Record<string, string> = {},
): string {
  const policy = Object.entries({
    "default-src": "'none'",
    "style-src": styles.hash,
    "script-src": script?.hash ?? "'none'",
    "base-uri": "'none'",
    "form-action": "'none'",
    ...allowed,
  }).map((directive) => directive.join(" "));
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
${html`<title>${title}</title>`.source}
<style>${styles.text}</style>
</head>
<body>
${body.source}
${script ? `<script type="module">${script.text}</script>` : ""}
</body>
</html>
`;
}
