fn main() {
    // Tauri embeds the ui, but watches only the files that it has already seen.
    println!("cargo:rerun-if-changed=../ui");
    tauri_build::build();
}
