// A copy is a hand, house rules or a sheet, packed into text that a link or a file carries.

import { ON_DEVICE } from "../app/edition";

/** Whether this name for rules is itself a copy of them, and not the id of any that are kept. */
export const isCarried = (rules: string) => /^sparrow\d+\./.test(rules);

/** The route that opens a copy. Either way it follows the address's "#". */
export const copyRoute = (packed: string) => `/shared${ON_DEVICE ? "/" : "#"}${packed}`;
