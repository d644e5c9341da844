// scripts/package, with Tauri's real bundler. A small system program stands in for the two that
// Cargo would take minutes to build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Checkout, VERSION, output, source, which, xpath } from "./checkout.js";

const BUNDLE = "target/release/bundle";
const SHARED_FILES = [
  "-rwxr-xr-x /usr/bin/baize",
  "-rwxr-xr-x /usr/bin/baize-cli",
  "-rw-r--r-- /usr/share/applications/Baize.desktop",
  "-rw-r--r-- /usr/share/doc/baize/third-party.txt",
  "-rw-r--r-- /usr/share/icons/hicolor/128x128/apps/baize.png",
  "-rw-r--r-- /usr/share/icons/hicolor/256x256/apps/baize.png",
  "-rw-r--r-- /usr/share/icons/hicolor/32x32/apps/baize.png",
  "-rw-r--r-- /usr/share/icons/hicolor/512x512/apps/baize.png",
  "-rw-r--r-- /usr/share/icons/hicolor/scalable/apps/baize.svg",
  "-rw-r--r-- /usr/share/metainfo/app.baize.solitaire.metainfo.xml",
];

function withoutCompiling(t, { extraBytes = 0 } = {}) {
  const checkout = new Checkout(t);
  checkout.standIn(
    "cargo",
    `[[ $1 == build ]] || exec "${which("cargo")}" "$@"
    mkdir -p "$CARGO_TARGET_DIR/release" && cd "$_"
    install "${which("sed")}" baize
    install "${which("sed")}" baize-cli
    head -c ${extraBytes} /dev/urandom >>baize`,
  );
  return checkout;
}

/** A system whose bundler cannot run here. */
function on(t, system) {
  const checkout = new Checkout(t);
  checkout.standIn("uname", `echo ${system}`);
  checkout.standIn("npm", "env >environment");
  return checkout;
}

/** Each file in a listing like that of `ls -l`, as its mode and path. */
function filesIn(listing) {
  const files = [...listing.matchAll(/^(-\S+) .* \/?(usr\/.*)/gm)];
  return files.map(([, mode, path]) => `${mode} /${path}`).sort();
}

test("Linux gets a deb and an rpm", async (t) => {
  const checkout = withoutCompiling(t);
  checkout.succeed("package", { TAURI_SIGNING_RPM_KEY: "" });
  const [deb, rpm] = ["deb", "rpm"].map((kind) => {
    const name = checkout.list(`${BUNDLE}/${kind}`).find((name) => name.endsWith(`.${kind}`));
    return checkout.path(`${BUNDLE}/${kind}/${name}`);
  });
  const askRpm = (question) => output("rpm", "--dbpath", checkout.path("db"), question, rpm);

  await t.test("the deb holds both programs, the icons, the metadata and the licence", () => {
    const expected = [...SHARED_FILES, "-rw-r--r-- /usr/share/doc/baize/copyright"];
    assert.deepEqual(filesIn(output("dpkg-deb", "--contents", deb)), expected.sort());
  });

  await t.test("so does the rpm", () => {
    const expected = [...SHARED_FILES, "-rw-r--r-- /usr/share/licenses/baize/LICENSE"];
    assert.deepEqual(filesIn(askRpm("-qplv")), expected.sort());
  });

  await t.test("each needs the web view, and a C library as new as the programs' own", () => {
    const depends = output("dpkg-deb", "--field", deb, "Depends");
    assert.match(depends, /libwebkit2gtk-4\.1-0 \(>= /);
    const minor = Number(depends.match(/libc6 \(>= 2\.(\d+)\)/)[1]);
    const symbols = output("objdump", "--dynamic-syms", which("sed"));
    assert.equal(minor, Math.max(...symbols.match(/(?<=GLIBC_2\.)\d+/g)));

    const requires = askRpm("-qpR");
    assert.ok(requires.includes("libwebkit2gtk-4.1.so.0"), requires);
    assert.ok(requires.includes(`libc.so.6(GLIBC_2.${minor})`), requires);
  });

  await t.test("installed, the metadata finds its launcher and its icon", () => {
    output("dpkg-deb", "--extract", deb, checkout.path("system"));
    const launcher = "system/usr/share/applications/Baize.desktop";
    assert.equal(checkout.read(launcher), source("src-tauri/linux/Baize.desktop"));
    output("appstreamcli", "validate-tree", "--no-net", checkout.path("system"));
  });

  await t.test(
    "the notices cover the crates of both programs, and none that only tests use",
    () => {
      const notices = checkout.read("system/usr/share/doc/baize/third-party.txt");
      assert.match(notices, /^tauri 2\S+: .*MIT/m);
      assert.match(notices, /^indicatif \S+: MIT/m);
      assert.match(notices, /^From .*\btauri\b.*:\n\nMIT License\n\nCopyright/m);
      assert.doesNotMatch(notices, /^(peak_alloc|baize\S*) \d/m);
    },
  );
});

test("the settings that macOS and Windows add put both licence files in a bundle", (t) => {
  const checkout = withoutCompiling(t);
  checkout.succeed("package");
  const bundle = "bundle --ci --bundles deb --config src-tauri/notices.conf.json".split(" ");
  execFileSync("npm", ["run", "tauri", "--", ...bundle], { cwd: checkout.root, env: checkout.env });
  const [folder] = checkout.list(`${BUNDLE}/deb`);
  const resources = checkout.list(`${BUNDLE}/deb/${folder}/data/usr/lib/Baize`);
  assert.deepEqual(resources, ["LICENSE.txt", "third-party.txt"]);
});

test("the metadata shows a screenshot when its address is given", (t) => {
  const checkout = withoutCompiling(t);
  const address = "https://cards.example/table.jpg?size=large&raw=1";
  checkout.succeed("package", { BAIZE_SCREENSHOT: address });
  const deb = checkout.list(`${BUNDLE}/deb`).find((name) => name.endsWith(".deb"));
  output("dpkg-deb", "--extract", checkout.path(`${BUNDLE}/deb/${deb}`), checkout.path("system"));
  const file = checkout.path("system/usr/share/metainfo/app.baize.solitaire.metainfo.xml");
  assert.equal(xpath(file, 'string(//screenshot[@type="default"]/image)'), address);
  output("appstreamcli", "validate", "--no-net", file);
});

test("the metadata's developer is the installers' publisher", () => {
  const metadata = source("src-tauri/linux/app.baize.solitaire.metainfo.xml");
  const { publisher } = JSON.parse(source("src-tauri/tauri.conf.json")).bundle;
  assert.equal(metadata.match(/<developer_name>(.*?)</)[1], publisher);
});

test("a package over 10 MB is refused", (t) => {
  const checkout = withoutCompiling(t, { extraBytes: 10_000_000 });
  assert.match(checkout.fail("package"), /\.deb is \d+ bytes, and the limit is 10000000/);
});

test("the metadata's latest release is this version", () => {
  const metadata = source("src-tauri/linux/app.baize.solitaire.metainfo.xml");
  assert.equal(metadata.match(/<release version="(.*?)"/)[1], VERSION);
});

test("Tauri's settings have this version, without which each phone build would be 1.0", () => {
  assert.equal(JSON.parse(source("src-tauri/tauri.conf.json")).version, VERSION);
});

test("macOS is signed ad hoc when its secrets are empty", (t) => {
  const checkout = on(t, "Darwin");
  checkout.succeed("package", { APPLE_CERTIFICATE: "", APPLE_SIGNING_IDENTITY: "", APPLE_ID: "" });
  assert.deepEqual(checkout.read("environment").match(/^APPLE_.*/gm), ["APPLE_SIGNING_IDENTITY=-"]);
});

test("macOS is signed with a certificate when there is one", (t) => {
  const checkout = on(t, "Darwin");
  checkout.succeed("package", { APPLE_CERTIFICATE: "abc" });
  assert.deepEqual(checkout.read("environment").match(/^APPLE_.*/gm), ["APPLE_CERTIFICATE=abc"]);
});

test("Windows is signed only when there is a thumbprint", (t) => {
  const checkout = on(t, "MINGW64_NT-10.0");
  checkout.succeed("package");
  assert.match(checkout.calls("npm").at(-1), /bundle --ci --config src-tauri\/notices.conf.json$/);
  checkout.succeed("package", { WINDOWS_CERTIFICATE_THUMBPRINT: "A1B2" });
  const settings = JSON.parse(readFileSync(checkout.calls("npm").at(-1).split("--config ")[2]));
  assert.deepEqual(settings, { bundle: { windows: { certificateThumbprint: "A1B2" } } });
});

test("Windows is signed by a command, for a key that cannot be exported", (t) => {
  const checkout = on(t, "MINGW64_NT-10.0");
  const signCommand = String.raw`C:\tools\sign "the key" %1`;
  checkout.succeed("package", { WINDOWS_SIGN_COMMAND: signCommand });
  const settings = JSON.parse(readFileSync(checkout.calls("npm").at(-1).split("--config ")[2]));
  assert.deepEqual(settings, { bundle: { windows: { signCommand } } });
  assert.match(checkout.fail("package", { WINDOWS_SIGN_COMMAND: "sign" }), /needs %1/);
});
