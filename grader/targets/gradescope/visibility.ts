/** When students see the hidden checks. All but `concealed` (at once, without their inputs) are Gradescope's words. */
export const HIDDEN_CHECK_CHOICES = ["after_published", "after_due_date", "hidden", "concealed", "visible"] as const;

export type HiddenChecks = (typeof HIDDEN_CHECK_CHOICES)[number];

export type Visibility = Exclude<HiddenChecks, "concealed">;
