// A real nginx, set up from the very lines that the manual gives.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { until } from "./driver.js";

/** Writes `privkey.pem` and `fullchain.pem`. @param {string} folder */
export function certify(folder) {
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=games.example -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
}

/** Serves https://games.example/fairroll/ until the returned process is ended. */
export async function startProxy() {
  const folder = mkdtempSync(join(tmpdir(), "nginx-"));
  certify(folder);

  const [, server] = readFileSync("docs/network.md", "utf8").match(/```nginx\n(.*?)```/s);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const config = `daemon off; master_process off; user root; pid ${folder}/pid; events {}
    http { access_log off; ${scratch.join(" ")} ${server.replaceAll("/etc/ssl/games.example", folder)} }`;
  writeFileSync(join(folder, "nginx.conf"), config);

  const nginx = spawn("nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], {
    stdio: "inherit",
  });
  const isUp = () =>
    new Promise((answer) => {
      const socket = connect(443, "127.0.0.1", () => answer(socket.destroy()));
      socket.on("error", () => answer(false));
    });
  await until("nginx", isUp);
  return nginx;
}
