// The words of the screens around the boards. Names, labels and events come from the server.
import { wording } from "../wording";
import { en } from "./en";
import { ja } from "./ja";

export const { words, named } = wording(en, ja);
