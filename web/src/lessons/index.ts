export { BeginLesson, BeginPractice } from "./Begin";
export { LearnPage } from "./LearnPage";
export { PracticeEnd, tryAgainPath } from "./PracticeEnd";
export { Teacher } from "./Teacher";
