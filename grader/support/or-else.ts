/** What `use` gives, or `otherwise` if it throws. */
export function orElse<Value>(use: () => Value, otherwise: Value): Value {
  try {
    return use();
  } catch {
    return otherwise;
  }
}
