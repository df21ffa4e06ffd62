// Browsers withhold crypto.subtle and randomUUID from a page that came by plain HTTP, as on a home network.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** For a token, a salt or a request's id. */
export const randomText = () => bytesToHex(randomBytes(24));

export const hashOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));
