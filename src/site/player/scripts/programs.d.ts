/** The solutions' WebAssembly, in base64. `cargo site` writes it to `assets/programs.js`. */
declare const PROGRAMS: string;
