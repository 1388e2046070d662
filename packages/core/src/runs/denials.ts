/** How the guard's messages about a call begin. A run records them as the call's result. */
export const CALL_NOT_MADE = "The call was denied, and was not made.";
export const RESULT_WITHHELD = "The call was made, but its result is withheld.";
