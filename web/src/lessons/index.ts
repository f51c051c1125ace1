export { BeginLesson, BeginPractice } from "./Begin";
export { PracticeEnd, tryAgainPath } from "./PracticeEnd";
export { Teacher } from "./Teacher";
