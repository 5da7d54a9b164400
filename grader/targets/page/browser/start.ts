// The page's only script. It unpacks the rest, which travels at half the size.
import { unpacked } from "./carried.js";

unpacked("browser")
  .text()
  .then((code) => new Function(code)());
