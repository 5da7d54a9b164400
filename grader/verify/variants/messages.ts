export { piecesOf } from "../../engine/variants/messages.js";
