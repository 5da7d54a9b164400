import { loadQuickly } from "./code-cache.js";
import { serve } from "./serve.js";

serve(() => {
  loadQuickly("@ts-morph/common");
  return import("./answer.js");
});
