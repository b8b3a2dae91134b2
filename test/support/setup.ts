import fc from "fast-check";
import { afterAll } from "vitest";
import { removeFolders } from "./cli.js";

afterAll(removeFolders);

// A fixed seed, so that a property test that fails does so on every machine.
fc.configureGlobal({ seed: 20260922 });
