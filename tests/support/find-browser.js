import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];
export const NO_BROWSER = "No Chrome or Chromium was found. Install one, or set CHROME_PATH to its executable.";

export function findBrowser() {
  const { CHROME_PATH, PATH = "", HOME = "", ...env } = process.env;
  if (CHROME_PATH) return CHROME_PATH;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const onMac = ["/Applications", join(HOME, "Applications")].flatMap((folder) =>
    ["Google Chrome", "Chromium"].map((name) => join(folder, `${name}.app`, "Contents", "MacOS", name)),
  );
  const onWindows = Object.entries(env)
    .filter(([name]) => /^(ProgramFiles(\(x86\))?|LocalAppData)$/i.test(name))
    .flatMap(([, folder]) =>
      ["Google/Chrome", "Chromium"].map((name) => join(folder, name, "Application", "chrome.exe")),
    );
  return [...onMac, ...onWindows, ...onPath].find((path) => existsSync(path));
}
