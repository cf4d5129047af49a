import { follow } from "./follow.js";

follow((show) => show());
