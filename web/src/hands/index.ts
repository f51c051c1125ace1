export { FilterBar } from "./FilterBar";
export { byFamily, FAMILIES, handsOf, type Listed } from "./families";
export { type Filter, isFiltered, NO_FILTER, passes } from "./filter";
export { HandDialog } from "./HandDialog";
export { HandButton, HandPicker, type Search } from "./HandPicker";
