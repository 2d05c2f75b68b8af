export { bearing } from "../../../kit/bearings.ts";
