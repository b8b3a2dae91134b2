export { controllerSettings } from "./controllers.js";
